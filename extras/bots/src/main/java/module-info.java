/** Opponents and hints for any Tilewright game, and solvers for Take Two. */
module io.github.tilewright.bots {
  requires transitive io.github.tilewright.core;
  requires com.google.common;
  requires static com.fasterxml.jackson.annotation;

  exports io.github.tilewright.bots;
}
