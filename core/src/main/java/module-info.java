/** The rules of Inkwell and Take Two, and the kit from which they and any other game are made. */
module io.github.tilewright.core {
  requires transitive io.github.tilewright.scoring;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;
  requires org.slf4j;

  exports io.github.tilewright.core;
  exports io.github.tilewright.core.crossword;
  exports io.github.tilewright.core.inkwell;
  exports io.github.tilewright.core.kit;
  exports io.github.tilewright.core.record;
  exports io.github.tilewright.core.screen;
  exports io.github.tilewright.core.steal;
  exports io.github.tilewright.core.taketwo;

  uses io.github.tilewright.core.Game;
}
