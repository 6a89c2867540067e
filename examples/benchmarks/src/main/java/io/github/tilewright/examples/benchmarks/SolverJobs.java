package io.github.tilewright.examples.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleSupplier;

/** The Take Two solver and optimiser, on hands that are dealt from seeds. */
final class SolverJobs {
  /** A hand that takes longer ends the run with an error. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private SolverJobs() {}

  /** Each batch solves the same hands: {@code 21-tiles}, {@code 144-tiles} or {@code best}. */
  static DoubleSupplier job(String name) {
    String tiles = name.equals("144-tiles") ? "english-144" : "english";
    TakeTwo rules = TakeTwo.builder().tiles(TileSet.named(tiles)).build();
    rules.prepare();
    List<Tile> all = rules.tiles().tiles();
    int size = name.equals("21-tiles") ? 21 : all.size();
    int hands = name.equals("best") ? 3 : 2000 / size;
    return Jobs.timed(
        hands,
        sink -> {
          for (int seed = 0; seed < hands; seed++) {
            List<Tile> hand = Shuffle.seeded(seed).arrange(all).subList(0, size);
            Solver solver =
                Solver.of(rules, BotOptions.defaults().withTime(PATIENCE).withSeed(seed));
            checkState(
                name.equals("best")
                    ? solver.optimise(hand).reachesCeiling()
                    : solver.solve(hand).status() != Solution.Status.GAVE_UP,
                "the solver gave up on %s with seed %s",
                name,
                seed);
          }
        });
  }
}
