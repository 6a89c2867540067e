package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/**
 * What only one seat sees.
 *
 * @param tiles none where the hand is not shown
 * @param size how many tiles there are, which everybody sees
 */
record Hand(List<Tile> tiles, int size, List<String> secrets) {
  static final Hand EMPTY = new Hand(ImmutableList.of(), 0, ImmutableList.of());

  Hand withTiles(List<Tile> others) {
    return new Hand(ImmutableList.copyOf(others.iterator()), others.size(), secrets);
  }

  /** The hand as the other seats see it. */
  Hand faceDown() {
    return new Hand(ImmutableList.of(), size, ImmutableList.of());
  }

  boolean isFaceDown() {
    return tiles.size() < size;
  }
}
