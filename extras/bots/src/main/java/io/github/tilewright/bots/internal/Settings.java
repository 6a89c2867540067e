package io.github.tilewright.bots.internal;

import static java.util.Objects.requireNonNull;

/** What a search is given: the words that it may play, its budget and its random seed. */
public record Settings(KnownWords known, Budget budget, long seed) {
  public Settings {
    requireNonNull(known);
    requireNonNull(budget);
  }

  public Settings with(Budget other) {
    return new Settings(known, other, seed);
  }
}
