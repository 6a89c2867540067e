/** The rules of Inkwell and Take Two, behind interfaces that let one host run both. */
module io.github.tilewright.core {
  requires transitive io.github.tilewright.scoring;
  requires com.google.common;
  requires org.slf4j;

  exports io.github.tilewright.core;
  exports io.github.tilewright.core.crossword;
  exports io.github.tilewright.core.inkwell;
  exports io.github.tilewright.core.record;
  exports io.github.tilewright.core.screen;
  exports io.github.tilewright.core.steal;
  exports io.github.tilewright.core.taketwo;
}
