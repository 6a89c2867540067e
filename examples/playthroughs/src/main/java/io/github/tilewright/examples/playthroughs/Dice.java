package io.github.tilewright.examples.playthroughs;

import java.util.List;

/** A seeded generator that, unlike {@code java.util.Random}, is the same in JavaScript. */
final class Dice {
  private long state;

  Dice(long seed) {
    // Neighbouring seeds would begin with nearly the same numbers.
    state = seed * 0x9E3779B97F4A7C15L;
  }

  boolean oneIn(int chances) {
    return between(1, chances) == 1;
  }

  /** A number from the first to the second, both included. */
  int between(int low, int high) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return low + (int) (state >>> 33) % (high - low + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(between(0, choices.size() - 1));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }
}
