package io.github.tilewright.examples.web.scene;

/** How much an event matters to somebody, from least to most. */
public enum Importance {
  /** Never told. */
  NONE,
  /** Told only when stepping through a game. */
  DETAIL,
  /** Told in the log. */
  NEWS,
  /** Kept in sight until the player moves again. */
  HEADLINE,
  /** The same, and ahead of other headlines, since it befell this player. */
  PERSONAL
}
