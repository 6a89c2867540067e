package io.github.tilewright.examples.cli.draw;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Small pieces of English. */
public final class Prose {
  private static final int LINE = 78;

  private Prose() {}

  /** "1 move", "2 moves". */
  public static String count(int number, String noun) {
    return number + " " + noun + (Math.abs(number) == 1 ? "" : "s");
  }

  /** "A", "A and B", "A, B and C". */
  public static String list(List<?> items) {
    List<String> texts = Lists.transform(items, String::valueOf);
    int last = texts.size() - 1;
    return last < 1
        ? String.join("", texts)
        : String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
  }

  /** How many columns a text takes. A mark that sits on another character takes none. */
  static int width(String text) {
    return (int)
        text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }

  /** The width of the widest of some texts. */
  public static int widest(Stream<String> texts) {
    return texts.mapToInt(Prose::width).max().orElse(0);
  }

  public static String padEnd(Object text, int width) {
    return text + padding(text, width);
  }

  public static String padStart(Object text, int width) {
    return padding(text, width) + text;
  }

  private static String padding(Object text, int width) {
    return " ".repeat(Math.max(0, width - width(text.toString())));
  }

  /** Items in as many lines as they need, the first after a label and the rest below it. */
  public static String wrapped(String label, List<String> items) {
    return wrapped(label, items, "   ");
  }

  /** Text that is broken into lines between its words. */
  public static String paragraph(String label, String text) {
    return wrapped(label, Splitter.on(' ').splitToList(text), " ");
  }

  private static String wrapped(String label, List<String> items, String gap) {
    StringJoiner lines = new StringJoiner("\n");
    String line = label + items.get(0);
    for (String item : items.subList(1, items.size())) {
      String longer = line + gap + item;
      if (longer.length() > LINE) {
        lines.add(line);
        longer = " ".repeat(label.length()) + item;
      }
      line = longer;
    }
    return lines.add(line).toString();
  }
}
