package io.github.tilewright.bots.internal.taketwo;

/** What a search is after. It steers the search, and keeps the best layout that it is offered. */
interface Goal {
  /** Shows the goal the board, which is one valid crossword or empty. */
  void offer();

  /** Whether nothing better is wanted. */
  boolean isMet();

  /** How good the board is to search on from. A difference of 1 is a small one. */
  double rateBoard();

  /** Is told that words are about to be added, and gives the letters to try first. */
  long beginFilling();

  /** Is told that no more words fit. */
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
