package io.github.tilewright.live;

/** The kinds of clock that a time control can have. */
enum Limit {
  BANK("", "a bank"),
  MOVE("/move", "a limit per move"),
  TOTAL("/game", "a total"),
  FLIP("/flip", "a time between flips");

  private final String suffix;
  private final String description;

  Limit(String suffix, String description) {
    this.suffix = suffix;
    this.description = description;
  }

  /** What follows its length in the text of a time control. */
  String suffix() {
    return suffix;
  }

  String description() {
    return description;
  }
}
