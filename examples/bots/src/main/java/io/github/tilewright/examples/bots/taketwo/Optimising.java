package io.github.tilewright.examples.bots.taketwo;

import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call to an {@link Optimiser}: the three searches take turns, with more work each time. */
final class Optimising {
  private static final long LEAST_TURN = 20_000;
  private static final int CHANGES_A_TURN = 5;
  private static final int FEW_TILES = 8;

  /** With more tiles than this, there are too many layouts to try them all. */
  private static final int SMALL_HAND = 12;

  private final Job job;
  private final Effort effort;
  private final @Nullable Consumer<? super ScoredLayout> progress;
  private final OptionalInt ceiling;
  private final ScoreGoal goal;
  private final LocalSearch local;

  Optimising(Job job, @Nullable Consumer<? super ScoredLayout> progress) {
    this.job = job;
    this.effort = job.effort;
    this.progress = progress;
    ceiling =
        Prices.isStandard(job.rules)
            ? OptionalInt.of(2 * job.hand.stream().mapToInt(job.rules.tiles()::value).sum())
            : OptionalInt.empty();
    goal = new ScoreGoal(job, ceiling, this::report);
    local = new LocalSearch(job, goal);
  }

  ScoredLayout run() {
    local.round(job.given, 0, FEW_TILES); // First, so as to have an answer if the budget is small.
    BandSearch bands = new BandSearch(job);
    FullSearch full = new FullSearch(job, goal, true);
    boolean triedAll = false;
    for (int turn = 0; !triedAll && !goal.isMet() && !effort.isOver(); turn++) {
      long began = effort.spent();
      if (job.hand.size() <= Board.MAX_REACH) {
        local.round(bands.search(), turn, FEW_TILES);
      }
      long work = Math.max(LEAST_TURN, effort.spent() - began);
      // Bands know only the standard scorer and no validator, so otherwise they get less time.
      polish(ceiling.isPresent() && !job.judge.hasValidators() ? work / 2 : 4 * work, turn);
      triedAll = job.hand.size() <= SMALL_HAND && full.tryAll(effort.spent() / 2);
    }
    local.round(
        goal.best(), 0, FEW_TILES); // A spare blank earns nothing, but a call needs it laid.
    return new ScoredLayout(job, goal.best(), ceiling, triedAll && !goal.wasRefusedBetter());
  }

  private void polish(long work, int turn) {
    long limit = effort.spent() + work;
    while (!goal.isMet() && !effort.hasReached(limit)) {
      local.round(goal.best(), CHANGES_A_TURN * (turn + 1), FEW_TILES);
    }
  }

  private void report(int[] layout) {
    if (progress != null) {
      progress.accept(new ScoredLayout(job, layout, ceiling, false));
    }
  }
}
