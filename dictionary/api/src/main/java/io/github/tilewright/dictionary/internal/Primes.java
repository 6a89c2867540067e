package io.github.tilewright.dictionary.internal;

/**
 * Names a multiset of letters by a number. Each letter has an odd prime, and a multiset's key is
 * the product of its primes. So the key of a word plus some letters is one multiplication; and,
 * until it overflows, two equal keys prove that two multisets are equal.
 */
public final class Primes {
  /**
   * The first 26 are in the order that gives the commonest of A to Z the smallest. Likely words
   * then have small keys, which seldom overflow and lie close together in a {@link KeyTable}.
   */
  private static final int[] OF_LETTER = {
    5, 59, 43, 37, 3, 67, 41, 61, 7, 101, 83, 29, 47, 13, 11, 53, 103, 17, 23, 19, 31, 79, 73, 97,
    71, 89, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193,
    197, 199, 211, 223, 227, 229, 233, 239, 241, 251, 257, 263, 269, 271, 277, 281, 283, 293, 307,
    311, 313
  };

  private Primes() {}

  public static long of(byte letter) {
    return OF_LETTER[letter];
  }

  public static long keyOf(byte[] letters, int offset, int length) {
    long key = 1;
    for (int at = offset; at < offset + length; at++) {
      key *= OF_LETTER[letters[at]];
    }
    return key;
  }

  /**
   * A multiplicative hash of a key. So the hash of a product is one factor's hash times the other.
   */
  public static long scatter(long key) {
    return key * 0x9E3779B97F4A7C15L;
  }

  /** How many letters of an alphabet a key always has room for: nine, in English. */
  public static int exactLength(int alphabetSize) {
    int largest = 0;
    for (int letter = 0; letter < alphabetSize; letter++) {
      largest = Math.max(largest, OF_LETTER[letter]);
    }
    return (int) (Math.log(Long.MAX_VALUE) / Math.log(largest));
  }

  /** Whether the product of two exact keys is sure to be exact. */
  public static boolean canMultiply(long key, long other) {
    return Long.numberOfLeadingZeros(key) + Long.numberOfLeadingZeros(other) >= Long.SIZE;
  }
}
