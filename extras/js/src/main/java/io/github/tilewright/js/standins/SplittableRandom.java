package io.github.tilewright.js.standins;

/** Stands in for {@link java.util.SplittableRandom}: SplitMix64, with the JVM's very numbers. */
final class SplittableRandom {
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private long state;

  public SplittableRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += STEP;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  public int nextInt() {
    state += STEP;
    long mixed = (state ^ (state >>> 33)) * 0x62A9D9ED799705F5L;
    return (int) (((mixed ^ (mixed >>> 28)) * 0xCB24D0A5C88C35B3L) >>> 32);
  }

  public int nextInt(int bound) {
    if (Integer.bitCount(bound) == 1) {
      return nextInt() & (bound - 1);
    }
    // Numbers in the last, partial run of remainders would favour the small ones.
    int bits = nextInt() >>> 1;
    while (bits - bits % bound + (bound - 1) < 0) {
      bits = nextInt() >>> 1;
    }
    return bits % bound;
  }

  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  public boolean nextBoolean() {
    return nextInt() < 0;
  }
}
