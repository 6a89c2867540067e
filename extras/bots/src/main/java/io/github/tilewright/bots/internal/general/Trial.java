package io.github.tilewright.bots.internal.general;

import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;

/** A move, played on a guess at the game. */
record Trial(Move move, GameState before, GameState after, int gain) {
  /** More than any points that a move could gain, since some games are not won on points. */
  private static final int WIN = 1_000_000;

  /** A legal move may still be refused on a wrong guess, and is then taken to do nothing. */
  static Trial of(GameState before, Move move) {
    Outcome<? extends GameState> outcome = before.attempt(move);
    GameState after = outcome.isAccepted() ? outcome.state() : before;
    return new Trial(move, before, after, rating(after, move.seat()) - rating(before, move.seat()));
  }

  /** A player's lead as they would see it, and much more once they have won. */
  static int rating(GameState state, Seat seat) {
    View view = state.viewFor(seat);
    return Leads.of(view, seat) + (view.winners().contains(seat) ? WIN : 0);
  }

  /** The gain without the value of winning. */
  int points() {
    Seat seat = move.seat();
    return Leads.of(after.viewFor(seat), seat) - Leads.of(before.viewFor(seat), seat);
  }

  int tilesDrawn() {
    return before.view().bagSize() - after.view().bagSize();
  }

  /** Whether the move is worth making for its own sake, or because it brings new tiles. */
  boolean isUseful() {
    return gain > 0 || tilesDrawn() > 0;
  }

  /** Saying the same thing twice is legal in some games, and a bot must not do so for ever. */
  boolean changesNothing() {
    return after.equals(before);
  }
}
