package io.github.tilewright.dictionary.internal;

import java.util.Random;

/**
 * A Bloom filter of {@linkplain Primes keys}, small enough to stay in the processor's cache. It
 * passes every key that was added, and under one in a hundred of the others.
 */
public final class KeyFilter {
  private static final int PATTERN_INDEX_BITS = 11;
  private static final int BITS_PER_KEY = 5;

  /** Ready-made sets of bits. A key picks one, which is quicker than hashing for each bit. */
  private static final long[] PATTERNS = patterns();

  private final long[] slots;

  public KeyFilter(int keys) {
    slots = new long[Integer.highestOneBit(keys | 4) / 2];
  }

  /** No pattern has the sign bit, because {@link #sieve} uses it to test for zero. */
  private static long[] patterns() {
    long[] patterns = new long[1 << PATTERN_INDEX_BITS];
    Random random = new Random(1);
    for (int i = 0; i < patterns.length; i++) {
      while (Long.bitCount(patterns[i]) < BITS_PER_KEY) {
        patterns[i] |= 1L << random.nextInt(Long.SIZE - 1);
      }
    }
    return patterns;
  }

  public void add(long key) {
    long hash = Primes.scatter(key);
    slots[slotOf(hash)] |= patternOf(hash);
  }

  /**
   * Tests a key times each of up to 64 factors, with no branch to mispredict.
   *
   * @return a bit for each product that passes, the lowest for {@code factors[from]}
   */
  public long sieve(long key, long[] factors, int from) {
    long passed = 0;
    long scattered = Primes.scatter(key);
    for (int i = Math.min(from + Long.SIZE, factors.length) - 1; i >= from; i--) {
      long hash = scattered * factors[i];
      long missing = patternOf(hash) & ~slots[slotOf(hash)];
      passed = (passed << 1) + ((missing - 1) >>> 63); // Adds 1 if no bit is missing.
    }
    return passed;
  }

  private static long patternOf(long hash) {
    return PATTERNS[(int) (hash >>> (Long.SIZE - PATTERN_INDEX_BITS))];
  }

  private int slotOf(long hash) {
    return (int) (hash >>> Integer.SIZE) & (slots.length - 1);
  }
}
