/** Tiles, and what words made of them are worth. It knows nothing of turns. */
module io.github.tilewright.scoring {
  requires transitive io.github.tilewright.dictionary;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;
  requires org.slf4j;

  exports io.github.tilewright.scoring;
}
