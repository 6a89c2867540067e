package io.github.tilewright.examples.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;

/** The figures that have no peer: what a server can carry, and how costs grow. */
final class Scaling {
  private Scaling() {}

  static void report(Lab lab, @Nullable Path polish)
      throws RunnerException, IOException, InterruptedException {
    for (String game : List.of("inkwell", "take-two")) {
      for (int cores = 1; cores <= 2; cores++) {
        double nanos = lab.nanos(RefereeBenchmark.class, "referee", cores, "game", game);
        print(game + " moves a second, threads: " + cores, cores * 1e9 / nanos);
      }
      print(game + " bytes for each live game", lab.bytes(game) / Heap.LIVE_GAMES);
    }
    print("ms to the first legal moves", lab.coldMillis("moves"));
    List<String> lists = new ArrayList<>(List.of("thinned", "whole"));
    if (polish != null) {
      lists.add(polish.toString());
    }
    for (String list : lists) {
      print("ns a look-up, " + list, lab.nanos(ListSizeBenchmark.class, "lookUp", 1, "list", list));
      print(
          "ns for legal moves, " + list,
          lab.nanos(ListSizeBenchmark.class, "legalMoves", 1, "list", list));
    }
    for (String move : List.of("lay", "call")) {
      for (String tiles : List.of("10", "100", "1000")) {
        print(
            "ns a " + move + " of " + tiles + " tiles",
            lab.nanos(GridSizeBenchmark.class, move, 1, "tiles", tiles));
      }
    }
  }

  private static void print(String what, double value) {
    System.out.printf(Locale.ROOT, "%,12.0f  %s%n", value, what);
  }
}
