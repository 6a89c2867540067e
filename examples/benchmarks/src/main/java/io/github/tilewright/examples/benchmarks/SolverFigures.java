package io.github.tilewright.examples.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Prints how long the Take Two solver and optimiser take, by wall clock and on one thread. */
public final class SolverFigures {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private SolverFigures() {}

  public static void main(String[] args) {
    TakeTwo standard = TakeTwo.standard();
    TakeTwo large = TakeTwo.builder().tiles(TileSet.named("english-144")).build();
    timeSolver(standard, 21, -2000, 0); // Warms up, on other seeds.
    print("21 random tiles", timeSolver(standard, 21, 0, 10_000), 10);
    timeSolver(large, 144, -50, 0);
    print("all 144 tiles", timeSolver(large, 144, 0, 200), 100);
    for (Vocabulary vocabulary : List.of(Vocabulary.FULL, Vocabulary.COMMON)) {
      print("374 points, " + vocabulary, timeOptimiser(standard, vocabulary, 20), 30_000);
    }
  }

  /** Leaves out the hands proved impossible. One that the solver gives up on counts as a miss. */
  private static DoubleStream timeSolver(TakeTwo rules, int size, int fromSeed, int toSeed) {
    BotOptions options = BotOptions.defaults().withTime(Duration.ofSeconds(1));
    DoubleStream.Builder times = DoubleStream.builder();
    for (int seed = fromSeed; seed < toSeed; seed++) {
      List<Tile> hand = Shuffle.seeded(seed).arrange(rules.tiles().tiles()).subList(0, size);
      Solver solver = Solver.of(rules, options.withSeed(seed));
      long began = System.nanoTime();
      Solution solution = solver.solve(hand);
      double millis = (System.nanoTime() - began) / 1e6;
      if (solution.isSolved()) {
        int counted = rules.appraise(hand, solution.grid()).counted().orElseThrow().size();
        checkState(counted == size, "the rules reject %s", solution);
      }
      if (solution.status() != Solution.Status.IMPOSSIBLE) {
        times.add(solution.isSolved() ? millis : NEVER);
      }
    }
    return times.build();
  }

  private static DoubleStream timeOptimiser(TakeTwo rules, Vocabulary vocabulary, int seeds) {
    BotOptions options =
        BotOptions.defaults().withVocabulary(vocabulary).withTime(Duration.ofSeconds(30));
    DoubleStream.Builder times = DoubleStream.builder();
    for (int seed = 0; seed < seeds; seed++) {
      Solver solver = Solver.of(rules, options.withSeed(seed));
      long began = System.nanoTime();
      boolean reached = solver.optimise(rules.tiles().tiles()).reachesCeiling();
      times.add(reached ? (System.nanoTime() - began) / 1e6 : NEVER);
    }
    return times.build();
  }

  private static void print(String job, DoubleStream millis, int target) {
    double[] times = millis.sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-20s %d of %d within %d ms; median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms%n",
        job,
        Arrays.stream(times).filter(time -> time <= target).count(),
        times.length,
        target,
        times[times.length / 2],
        times[times.length * 99 / 100],
        times[times.length - 1]);
  }
}
