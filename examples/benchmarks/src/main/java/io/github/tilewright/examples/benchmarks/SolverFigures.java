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
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** Prints how long the Take Two solver and optimiser take, by wall clock and on one thread. */
public final class SolverFigures {
  /** A hand that takes longer ends the run with an error. */
  static final Duration PATIENCE = Duration.ofSeconds(30);

  private SolverFigures() {}

  /** An argument, if there is one, is the percentage of the hands to try. */
  public static void main(String[] args) {
    int percent = args.length == 0 ? 100 : Integer.parseInt(args[0]);
    Table table = new Table("Solvers", "Job", "Seeds", "Median", "99th percentile", "Slowest");
    addRow(table, "Use 21 random tiles", "21-tiles", 10_000 * percent / 100);
    addRow(table, "Use all of `english-144`", "144-tiles", 200 * percent / 100);
    addRow(table, "Reach 374 points, the most that 100 tiles allow", "best", 20 * percent / 100);
    addRow(table, "The same with common words", "best-common", 20 * percent / 100);
    table.print();
  }

  private static void addRow(Table table, String title, String name, int seeds) {
    int warmUp = seeds / 5 + 1;
    double[] nanos = DoubleStream.generate(job(name)).skip(warmUp).limit(seeds).sorted().toArray();
    table.add(
        title,
        Table.count(seeds),
        Figure.Unit.NANOSECONDS.format(nanos[seeds / 2]),
        Figure.Unit.NANOSECONDS.format(nanos[seeds * 99 / 100]),
        Figure.Unit.NANOSECONDS.format(nanos[seeds - 1]));
  }

  /** Each call deals a hand from the next seed, and returns the nanoseconds that it took. */
  static DoubleSupplier job(String name) {
    String tiles = name.equals("144-tiles") ? "english-144" : TileSet.english().name();
    TakeTwo rules = TakeTwo.builder().tiles(TileSet.named(tiles)).build();
    List<Tile> all = rules.tiles().tiles();
    boolean optimise = name.startsWith("best");
    boolean common = name.endsWith("common");
    BiPredicate<List<Tile>, Long> solver =
        SolverFigures.class.getResource("/io/github/tilewright/bots/Solver.class") == null
            ? FormerSolver.of(rules, optimise, common)
            : solver(rules, optimise, common);
    AtomicLong seeds = new AtomicLong();
    return () -> {
      long seed = seeds.getAndIncrement();
      List<Tile> hand =
          Shuffle.seeded(seed).arrange(all).subList(0, name.equals("21-tiles") ? 21 : all.size());
      long began = System.nanoTime();
      boolean finished = solver.test(hand, seed);
      long nanos = System.nanoTime() - began;
      checkState(finished, "the solver gave up on %s with seed %s", name, seed);
      return nanos;
    };
  }

  /** Tells whether a hand reached its highest score, or was used up or proved impossible. */
  private static BiPredicate<List<Tile>, Long> solver(
      TakeTwo rules, boolean optimise, boolean common) {
    BotOptions options =
        BotOptions.defaults()
            .withVocabulary(common ? Vocabulary.COMMON : Vocabulary.FULL)
            .withTime(PATIENCE);
    rules.prepare();
    return (hand, seed) -> {
      Solver solver = Solver.of(rules, options.withSeed(seed));
      if (optimise) {
        return solver.optimise(hand).reachesCeiling();
      }
      Solution solution = solver.solve(hand);
      return solution.isSolved() || solution.status() == Solution.Status.IMPOSSIBLE;
    };
  }
}
