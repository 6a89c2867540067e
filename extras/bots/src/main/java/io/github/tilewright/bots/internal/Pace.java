package io.github.tilewright.bots.internal;

import com.google.common.collect.Comparators;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import java.time.Duration;

/** How long a bot should seem to think over a move, for people to keep up with it. */
@FunctionalInterface
public interface Pace {
  /** Just long enough to see one move before the next. */
  Duration BRIEF = Duration.ofMillis(800);

  /** The time for a move that the other players are racing to forestall. */
  Duration inRace(Skill skill, View view, Move move);

  /**
   * The delay for a move, limited by the clock. If other players can move at the same time, it is
   * at most half the time left, since no time need be saved for later turns. Otherwise it is at
   * most a twentieth.
   */
  default Duration of(Skill skill, View view, Move move, Duration timeLeft) {
    Budget share = Budget.ofClock(timeLeft);
    boolean race = view.waitingOn().stream().anyMatch(seat -> !seat.equals(move.seat()));
    return race
        ? Comparators.min(inRace(skill, view, move), timeLeft.dividedBy(2))
        : Comparators.min(BRIEF, Duration.ofNanos(share.nanos()));
  }
}
