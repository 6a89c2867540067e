package io.github.tilewright.bots.internal.taketwo;

import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks for the highest score: the three searches take turns, with more work each time. */
final class ScoreSearch {
  private static final long LEAST_TURN = 20_000;
  private static final int CHANGES_A_TURN = 5;
  private static final int FEW_TILES = 8;

  /** With more tiles than this, there are too many layouts to try them all. */
  private static final int SMALL_HAND = 12;

  private final Workspace workspace;
  private final WorkMeter meter;
  private final @Nullable Consumer<BestLayout> progress;
  private final OptionalInt ceiling;
  private final ScoreGoal goal;
  private final LocalSearch local;

  ScoreSearch(Workspace workspace, @Nullable Consumer<BestLayout> progress) {
    this.workspace = workspace;
    this.meter = workspace.meter;
    this.progress = progress;
    ceiling =
        BoardScorer.isStandard(workspace.rules) && !workspace.hand.hasBonuses()
            ? OptionalInt.of(
                2 * workspace.tiles.stream().mapToInt(workspace.rules.tiles()::value).sum())
            : OptionalInt.empty();
    goal = new ScoreGoal(workspace, ceiling, this::report);
    local = new LocalSearch(workspace, goal);
  }

  BestLayout run() {
    // This comes first, so that even a small budget gives an answer.
    local.round(workspace.oldLayout, 0, FEW_TILES);
    BandSearch bands = new BandSearch(workspace);
    FullSearch full = new FullSearch(workspace, goal, true);
    boolean triedAll = false;
    for (int turn = 0; !triedAll && !goal.isMet() && !meter.isOver(); turn++) {
      long began = meter.spent();
      if (workspace.tiles.size() <= Board.MAX_REACH) {
        local.round(bands.search(), turn, FEW_TILES);
      }
      long units = Math.max(LEAST_TURN, meter.spent() - began);
      // The band search assumes the standard scorer, with no bonuses or validators. Under other
      // rules, local search gets more of the work.
      polish(ceiling.isPresent() && !workspace.hand.hasValidators() ? units / 2 : 4 * units, turn);
      triedAll = workspace.tiles.size() <= SMALL_HAND && full.tryAll(meter.spent() / 2);
    }
    // A spare blank earns nothing, but a call needs it laid.
    local.round(goal.best(), 0, FEW_TILES);
    return BestLayout.of(workspace, goal.best(), ceiling, triedAll && !goal.wasRefusedBetter());
  }

  private void polish(long units, int turn) {
    long limit = meter.spent() + units;
    while (!goal.isMet() && !meter.hasReached(limit)) {
      local.round(goal.best(), CHANGES_A_TURN * (turn + 1), FEW_TILES);
    }
  }

  private void report(int[] layout) {
    if (progress != null) {
      progress.accept(BestLayout.of(workspace, layout, ceiling, false));
    }
  }
}
