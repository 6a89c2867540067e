package io.github.tilewright.core.crossword;

/** The two ways that a word is read. */
public enum Direction {
  /** Left to right. */
  ACROSS,
  /** Top to bottom. */
  DOWN
}
