package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The entry point of the searches. Immutable. */
public final class HandSolver {
  private final TakeTwo rules;
  private final KnownWords known;

  public HandSolver(TakeTwo rules, KnownWords known) {
    this.rules = rules;
    this.known = known;
    WordIndex.of(rules, known); // Built now, so that the first search does not wait for it.
  }

  public Fit fit(List<Tile> tiles, Crossword grid, Budget budget, long seed) {
    return new FitSearch(workspace(Hand.of(rules, tiles), grid, budget, seed)).run();
  }

  public Fit fit(TakeTwoView view, Seat seat, Budget budget, long seed) {
    return new FitSearch(workspace(Hand.of(rules, view, seat), view.grid(seat), budget, seed))
        .run();
  }

  public BestLayout optimise(
      List<Tile> tiles, Budget budget, long seed, @Nullable Consumer<BestLayout> progress) {
    Workspace workspace = workspace(Hand.of(rules, tiles), Crossword.empty(), budget, seed);
    return new ScoreSearch(workspace, progress).run();
  }

  /** The best layout found, starting from a valid one. */
  public BestLayout improve(List<Tile> tiles, Crossword grid, Settings settings) {
    Workspace workspace =
        workspace(Hand.of(rules, tiles), grid, settings.budget(), settings.seed());
    return new ScoreSearch(workspace, null).run();
  }

  private Workspace workspace(Hand hand, Crossword grid, Budget budget, long seed) {
    return new Workspace(hand, known, grid, new WorkMeter(budget), seed);
  }
}
