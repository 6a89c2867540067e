package io.github.tilewright.examples.bots.taketwo;

/** What a search is after. It steers the search, and keeps the best layout that it is offered. */
interface Goal {
  /** Shows the goal the board, which is one sound crossword or empty. */
  void offer();

  /** Whether nothing better is wanted. */
  boolean isMet();

  /** How good the board is to search on from. A difference of 1 is a small one. */
  double worth();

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
  double appeal(int before, int step);
}
