package io.github.tilewright.core.internal.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;

/** Shuffles with a stream of random bits. Users' seeds depend on this code, so it never changes. */
public final class SeededRandom {
  private final LongSupplier bits;

  public SeededRandom(LongSupplier bits) {
    this.bits = bits;
  }

  /** SplitMix64, which is fast, but whose seed can be worked out from its results. */
  public static SeededRandom splitMix(long seed) {
    long[] state = {seed};
    return new SeededRandom(
        () -> {
          state[0] += 0x9E3779B97F4A7C15L;
          long mixed = (state[0] ^ (state[0] >>> 30)) * 0xBF58476D1CE4E5B9L;
          mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
          return mixed ^ (mixed >>> 31);
        });
  }

  /** A number from 0 to just under the bound. With 63 bits, the bias is below one in 10^9. */
  public int nextInt(int bound) {
    return (int) ((bits.getAsLong() >>> 1) % bound);
  }

  /** A copy of some items, in the order of a Fisher–Yates shuffle. */
  public <T> List<T> shuffle(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    for (int last = shuffled.size() - 1; last > 0; last--) {
      Collections.swap(shuffled, last, nextInt(last + 1));
    }
    return shuffled;
  }
}
