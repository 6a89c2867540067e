package io.github.tilewright.bots.internal.taketwo;

/** What a search is after. It steers the search, and keeps the best layout that it is offered. */
interface Goal {
  /** Shows the goal the board, which is one valid crossword or empty. */
  void offer();

  /** Whether nothing better is wanted. */
  boolean isMet();

  /** How promising the board is to go on from. A search often accepts a drop of 1, but seldom 5. */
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
