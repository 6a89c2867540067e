package io.github.tilewright.core.internal;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;

/**
 * A move that a record already holds. The kit does not ask whether the position after it could be
 * saved: version 1.1.0 did not, and its records must open whole.
 */
public record Recorded(Move move) implements Move {
  /** Plays a move again. The plain one goes first, since a game may override {@code attempt}. */
  public static Outcome<? extends GameState> replay(GameState state, Move move) {
    Outcome<? extends GameState> outcome = state.attempt(move);
    boolean unwritable =
        !outcome.isAccepted() && outcome.violations().get(0).code().equals(Codes.UNWRITABLE);
    return unwritable ? state.attempt(new Recorded(move)) : outcome;
  }

  @Override
  public Seat seat() {
    return move.seat();
  }
}
