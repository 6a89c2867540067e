package io.github.tilewright.examples.benchmarks;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table, under the heading that it has in the manual. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table(String heading, String... columns) {
    text.append("## ").append(heading).append("\n\n");
    add((Object[]) columns);
    text.append("|---|").append("--:|".repeat(columns.length - 1)).append('\n');
  }

  static String count(double value) {
    return String.format(Locale.ROOT, "%,d", Math.round(value));
  }

  void add(Object... cells) {
    text.append(
        Stream.of(cells).map(Object::toString).collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  void print() {
    System.out.println(text);
  }
}
