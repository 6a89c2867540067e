package io.github.tilewright.bots.internal;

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

  default Duration of(Skill skill, View view, Move move) {
    boolean race = view.waitingOn().stream().anyMatch(seat -> !seat.equals(move.seat()));
    return race ? inRace(skill, view, move) : BRIEF;
  }
}
