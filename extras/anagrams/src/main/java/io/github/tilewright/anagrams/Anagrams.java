package io.github.tilewright.anagrams;

import io.github.tilewright.core.Game;
import io.github.tilewright.core.kit.GameRules;

/** Anagrams, or Snatch: flip tiles into one pool, and write or steal words with it at any time. */
public final class Anagrams {
  /** The game itself, with the descriptions of its house rules. */
  public static final Game GAME = new AnagramsGame();

  private Anagrams() {}

  /** The standard rules, with English tiles and words. */
  public static GameRules<AnagramsView> standard() {
    return builder().build();
  }

  /** A builder that starts from the standard game. */
  public static GameRules.Builder<AnagramsView> builder() {
    return new AnagramsGame().builder();
  }
}
