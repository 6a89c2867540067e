package io.github.tilewright.js.standins;

/** Stands in for {@link java.util.SplittableRandom}: SplitMix64, giving the JVM's numbers. */
final class SplittableRandom {
  // Parsed once, because TeaVM would build a long literal afresh at every use.
  private static final long STEP = Long.parseUnsignedLong("9E3779B97F4A7C15", 16);
  private static final long LONG_MIX_1 = Long.parseUnsignedLong("BF58476D1CE4E5B9", 16);
  private static final long LONG_MIX_2 = Long.parseUnsignedLong("94D049BB133111EB", 16);
  private static final long INT_MIX_1 = Long.parseUnsignedLong("62A9D9ED799705F5", 16);
  private static final long INT_MIX_2 = Long.parseUnsignedLong("CB24D0A5C88C35B3", 16);

  private long state;

  public SplittableRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += STEP;
    long mixed = (state ^ (state >>> 30)) * LONG_MIX_1;
    mixed = (mixed ^ (mixed >>> 27)) * LONG_MIX_2;
    return mixed ^ (mixed >>> 31);
  }

  public int nextInt() {
    state += STEP;
    long mixed = (state ^ (state >>> 33)) * INT_MIX_1;
    return (int) (((mixed ^ (mixed >>> 28)) * INT_MIX_2) >>> 32);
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
