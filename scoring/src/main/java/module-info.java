/** Tiles, and what words made of them are worth. It knows nothing of turns. */
module io.github.tilewright.scoring {
  requires transitive io.github.tilewright.dictionary;
  requires com.google.common;

  exports io.github.tilewright.scoring;
}
