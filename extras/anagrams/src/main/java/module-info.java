/** The rules of Anagrams, installed as the game {@code anagrams}. */
module io.github.tilewright.anagrams {
  requires transitive io.github.tilewright.core;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;

  exports io.github.tilewright.anagrams;

  provides io.github.tilewright.core.Game with
      io.github.tilewright.anagrams.AnagramsGame;
}
