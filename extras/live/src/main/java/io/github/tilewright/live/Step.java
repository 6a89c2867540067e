package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a live game, the clocks just after it, and the steps before it. */
final class Step {
  /** What happened. A timeout is a move that the clocks played. */
  enum Kind {
    START,
    MOVE,
    TIMEOUT,
    PAUSE,
    RESUME
  }

  /** Far from the ends of {@link Instant}, so that no deadline overflows. */
  private static final Range<Instant> YEARS =
      Range.closedOpen(
          Instant.parse("0000-01-01T00:00:00Z"), Instant.parse("9999-01-01T00:00:00Z"));

  private final @Nullable Step previous;
  private final Kind kind;
  private final @Nullable Move move;
  private final Clocks clocks;

  private Step(@Nullable Step previous, Kind kind, @Nullable Move move, Clocks clocks) {
    checkArgument(YEARS.contains(clocks.at()), "%s is not in the years 0 to 9998", clocks.at());
    this.previous = previous;
    this.kind = kind;
    this.move = move;
    this.clocks = clocks;
  }

  static Step start(TimeControl control, GameState first, Instant now) {
    checkArgument(
        !control.has(Limit.BANK) || first.waitingOn().size() <= 1,
        "%s is not played in turns, so it cannot have a bank; use a limit per move, such as"
            + " 30s/move, or a total, such as 10m/game",
        first.rules().game());
    return new Step(null, Kind.START, null, Clocks.start(control, first.seats(), now));
  }

  /**
   * The step that a move makes.
   *
   * @param cause the limit that played it, or null if a player or the host did
   */
  Step thenMove(Move made, @Nullable Limit cause, Instant now, GameState before, GameState after) {
    Clocks later = clocks.runTo(now, before.view()).after(made, cause, after.view());
    return new Step(this, cause == null ? Kind.MOVE : Kind.TIMEOUT, made, later);
  }

  /** The step that pauses or resumes the clocks; or this one, if they are like that already. */
  Step thenPaused(boolean paused, Instant now, GameState state) {
    Clocks later = clocks.runTo(now, state.view()).withPaused(paused);
    return paused == clocks.paused()
        ? this
        : new Step(this, paused ? Kind.PAUSE : Kind.RESUME, null, later);
  }

  /** The latest move, or else the start. */
  Step lastMove() {
    Step step = this;
    while (step.move == null && step.previous != null) {
      step = step.previous;
    }
    return step;
  }

  /** Every step from the start to this one. */
  List<Step> history() {
    List<Step> steps = new ArrayList<>();
    for (Step step = this; step != null; step = step.previous) {
      steps.add(step);
    }
    return Lists.reverse(steps);
  }

  @Nullable Step previous() {
    return previous;
  }

  Kind kind() {
    return kind;
  }

  @Nullable Move move() {
    return move;
  }

  Clocks clocks() {
    return clocks;
  }

  Instant at() {
    return clocks.at();
  }
}
