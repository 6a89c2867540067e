package io.github.tilewright.examples.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the same job costs us and a peer. */
record Comparison(String key, String job, Figure ours, String peer, Figure theirs) {
  /** How many times better we are. */
  Figure ratio() {
    return theirs.over(ours);
  }

  static String json(List<Comparison> rows, List<Comparison> more) {
    return Stream.concat(rows.stream(), more.stream())
        .map(row -> String.format(Locale.ROOT, "\"%s\":%.2f", row.key, row.ratio().median()))
        .collect(Collectors.joining(",", "{", "}"));
  }
}
