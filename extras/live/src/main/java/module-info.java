/** A game with clocks, as one immutable value. */
module io.github.tilewright.live {
  requires transitive io.github.tilewright.core;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;

  exports io.github.tilewright.live;
}
