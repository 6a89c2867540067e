package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

/**
 * Something that a player asks to do. A move is only a request: it may hold any text, and the game
 * judges it. Each game has its own factory for moves, and refuses all others as {@code wrong-game}.
 */
public interface Move {
  /** Who moves. */
  Seat seat();

  /** Giving up, which either game allows at any moment. */
  static Move resign(Seat seat) {
    return new Resign(seat);
  }

  /**
   * The player moves and draws no more, is still scored, and cannot win.
   *
   * @param seat who gives up
   */
  record Resign(Seat seat) implements Move {
    /** Refuses a null seat. */
    public Resign {
      requireNonNull(seat);
    }
  }
}
