package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.internal.random.SeededRandom;
import io.github.tilewright.scoring.Tile;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Decides the order in which tiles are drawn. */
@FunctionalInterface
public interface Shuffle {
  /** Returns the tiles in drawing order, next first, without changing the list given. */
  List<Tile> arrange(List<Tile> tiles);

  /** An order that nobody can predict, different each time. Use it between people. */
  static Shuffle secure() {
    return tiles -> {
      List<Tile> shuffled = new ArrayList<>(tiles);
      Collections.shuffle(shuffled, new SecureRandom());
      return shuffled;
    };
  }

  /**
   * An order fixed by a seed, the same on every JVM and in every version. A player who sees a few
   * tiles can work out a small seed, so keep this for tests, puzzles and bots.
   */
  static Shuffle seeded(long seed) {
    return tiles -> SeededRandom.splitMix(seed).shuffle(tiles);
  }

  /** This very order. A deal takes it even if it holds fewer tiles than the set. */
  static Shuffle exactly(List<Tile> order) {
    List<Tile> copy = ImmutableList.copyOf(order);
    return tiles -> copy;
  }
}
