package io.github.tilewright.core.kit;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;

/**
 * A move that the game's own rules allow, as a {@link Validator} sees it.
 *
 * @param <V> the game's view
 */
public final class Proposal<V> {
  private final V view;
  private final Move move;

  Proposal(V view, Move move) {
    this.view = view;
    this.move = move;
  }

  /** The game before the move, as the mover sees it. */
  public V view() {
    return view;
  }

  /** Who would move. */
  public Seat seat() {
    return move.seat();
  }

  /** The move as it reads back from its text, and so in upper case however it was typed. */
  public Move move() {
    return move;
  }
}
