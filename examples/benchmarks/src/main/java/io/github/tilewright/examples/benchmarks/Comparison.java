package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** One row of the table: what the same job costs us and the best of some peers. */
record Comparison(String key, double target, String unit, double ours, String peer, double theirs) {
  /** How many times better we are. */
  double ratio() {
    return theirs / ours;
  }

  static List<Comparison> measureAll(Lab lab)
      throws RunnerException, IOException, InterruptedException {
    double lookup = lookup(lab, "ours");
    return List.of(
        againstFaster(lab, "lookup-hashset", 2, lookup, "HashSet", "ImmutableSet"),
        againstFaster(lab, "lookup-automata", 2.5, lookup, "Morfologik", "Lucene"),
        new Comparison(
            "heap", 15, "MB", lab.bytes("ours") / 1e6, "HashSet", lab.bytes("HashSet") / 1e6),
        new Comparison(
            "heap-search",
            3,
            "MB",
            lab.bytes("ours-search") / 1e6,
            "HashMap",
            lab.bytes("HashMap") / 1e6),
        coldStart(lab),
        againstHashMap(lab, "legal-moves", 20, LegalMovesBenchmark.class),
        againstHashMap(lab, "games", 15, GamesBenchmark.class));
  }

  private static double lookup(Lab lab, String side) throws RunnerException {
    return lab.nanos(LookupBenchmark.class, "lookUp", 1, "side", side);
  }

  private static Comparison againstFaster(
      Lab lab, String key, double target, double ours, String one, String other)
      throws RunnerException {
    double first = lookup(lab, one);
    double second = lookup(lab, other);
    return new Comparison(
        key, target, "ns", ours, first <= second ? one : other, Math.min(first, second));
  }

  private static Comparison againstHashMap(Lab lab, String key, double target, Class<?> benchmark)
      throws RunnerException {
    return new Comparison(
        key,
        target,
        "µs",
        lab.nanos(benchmark, "ours", 1) / 1e3,
        "HashMap",
        lab.nanos(benchmark, "hashMap", 1) / 1e3);
  }

  /** Always on the bundled words, since only they come compiled. */
  private static Comparison coldStart(Lab lab) throws IOException, InterruptedException {
    Path text = Files.createTempFile("words", ".txt");
    try {
      Files.write(text, Workload.texts(WordList.load("english-1")));
      return new Comparison(
          "cold-start",
          3,
          "ms",
          lab.coldMillis("ours"),
          "HashSet",
          lab.coldMillis("HashSet", text.toString()));
    } finally {
      Files.delete(text);
    }
  }

  static String table(List<Comparison> rows) {
    StringBuilder table =
        new StringBuilder(
            line("%-16s %12s %12s  %-13s %7s %7s", "key", "ours", "peer", "", "ratio", "target"));
    for (Comparison row : rows) {
      table.append(
          line(
              "%-16s %9.2f %s %9.2f %s  %-13s %6.1fx %6.1fx%s",
              row.key,
              row.ours,
              row.unit,
              row.theirs,
              row.unit,
              row.peer,
              row.ratio(),
              row.target,
              row.ratio() < row.target ? "  missed" : ""));
    }
    return table.toString();
  }

  static String json(List<Comparison> rows) {
    return rows.stream()
        .map(row -> String.format(Locale.ROOT, "\"%s\":%.2f", row.key, row.ratio()))
        .collect(Collectors.joining(",", "{", "}\n"));
  }

  @com.google.errorprone.annotations.FormatMethod
  private static String line(String format, Object... values) {
    return String.format(Locale.ROOT, format, values) + "\n";
  }
}
