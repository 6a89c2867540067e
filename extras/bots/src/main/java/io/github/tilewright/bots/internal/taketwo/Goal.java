package io.github.tilewright.bots.internal.taketwo;

/**
 * The objective of a search. It guides the search, and keeps the best layout that it is offered.
 */
interface Goal {
  /** Shows the goal the board, which is one valid crossword or empty. */
  void offer();

  /** Whether the search can stop. */
  boolean isMet();

  /** The board's heuristic value. Local search accepts a drop of d with probability exp(-d). */
  double rateBoard();

  /** Called before words are added. It returns the letters to try first, as bits. */
  long beginFilling();

  /** Called once no more words fit. */
  default void endFilling() {}

  /**
   * How good the word just laid is, against others that could be laid in its place; or negative
   * infinity if it is better to lay none.
   *
   * @param before how many tiles the board had without it
   * @param step the word's direction
   */
  double rateWord(int before, int step);
}
