package io.github.tilewright.examples.cli.draw;

/** The colours of a tile in a picture. */
public enum Face {
  PLAIN("#f6dfa9", "#c79f52", "#33261a"),
  /** Free for anybody to take. */
  INK("#2f4468", "#1a2740", "#fdf8ec"),
  /** Held, but not scoring. */
  SPARE("#e9e5dc", "#b9b2a3", "#6b6457"),
  /** In a run that is not a word. */
  WRONG("#f6c4bb", "#c9695a", "#8c1d10");

  final String top;
  final String edge;
  final String letter;

  Face(String top, String edge, String letter) {
    this.top = top;
    this.edge = edge;
    this.letter = letter;
  }
}
