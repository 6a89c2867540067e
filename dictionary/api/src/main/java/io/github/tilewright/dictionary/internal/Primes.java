package io.github.tilewright.dictionary.internal;

/**
 * Names a multiset of letters by a number. Each letter has an odd prime, and a multiset's key is
 * the product of its primes. So the key of a word plus some letters is one multiplication; and,
 * until it overflows, two equal keys prove that two multisets are equal.
 */
public final class Primes {
  private static final int[] OF_LETTER = {
    3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
    101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193,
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

  /** A key with its bits well mixed. Scattering a product is scattering any one of its factors. */
  public static long scatter(long key) {
    return key * 0x9E3779B97F4A7C15L;
  }

  /** How many letters of an alphabet a key always has room for: nine, in English. */
  public static int exactLength(int alphabetSize) {
    return (int) (Math.log(Long.MAX_VALUE) / Math.log(OF_LETTER[alphabetSize - 1]));
  }

  /** Whether the product of two exact keys is sure to be exact. */
  public static boolean canMultiply(long key, long other) {
    return Long.numberOfLeadingZeros(key) + Long.numberOfLeadingZeros(other) >= Long.SIZE;
  }
}
