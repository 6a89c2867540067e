package io.github.tilewright.core;

import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A Fisher–Yates shuffle driven by SplitMix64. Users' seeds depend on it, so it never changes. */
final class SeededShuffle {
  private long state;

  SeededShuffle(long seed) {
    state = seed;
  }

  List<Tile> shuffle(List<Tile> tiles) {
    List<Tile> shuffled = new ArrayList<>(tiles);
    for (int last = shuffled.size() - 1; last > 0; last--) {
      // With 63 bits and at most 10,000 tiles, the remainder's bias is below one in 10^14.
      Collections.swap(shuffled, last, (int) ((next() >>> 1) % (last + 1)));
    }
    return shuffled;
  }

  private long next() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
