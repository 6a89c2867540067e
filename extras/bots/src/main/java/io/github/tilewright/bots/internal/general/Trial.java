package io.github.tilewright.bots.internal.general;

import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;

/**
 * A move tried on a copy of the game whose hidden tiles are guessed. If the move is illegal, {@code
 * after} equals {@code before}.
 *
 * @param gain how much it raises the mover's {@link Rating}
 */
record Trial(Move move, GameState before, GameState after, int gain) {
  static Trial of(GameState before, Move move, Rating rating) {
    GameState after = before.attempt(move).state();
    Seat seat = move.seat();
    return new Trial(move, before, after, rating.of(after, seat) - rating.of(before, seat));
  }

  /** How much it raises the mover's lead, whatever the result. */
  int points() {
    Seat seat = move.seat();
    return Leads.gain(before.viewFor(seat), after.viewFor(seat), seat);
  }

  int tilesDrawn() {
    return before.view().bagSize() - after.view().bagSize();
  }

  /** Whether the move is worth making for its own sake, or because it brings new tiles. */
  boolean isUseful() {
    return gain > 0 || tilesDrawn() > 0;
  }

  /**
   * Whether the move leaves the game unchanged. Some games allow such moves, and a bot must not
   * repeat them for ever.
   */
  boolean changesNothing() {
    return gain == 0 && after.equals(before);
  }
}
