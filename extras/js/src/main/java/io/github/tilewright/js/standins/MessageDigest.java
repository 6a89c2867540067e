package io.github.tilewright.js.standins;

import static java.lang.Integer.rotateRight;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Stands in for {@link java.security.MessageDigest}, with SHA-256 as FIPS 180-4 defines it. The
 * platform's own digest would not do, since it is asynchronous.
 */
final class MessageDigest {
  private static final int BLOCK_BYTES = 64;
  private static final int[] INITIAL = rootsOfPrimes(8, Math::sqrt);
  private static final int[] ROUND = rootsOfPrimes(64, Math::cbrt);

  private final ByteArrayOutputStream message = new ByteArrayOutputStream();

  private MessageDigest() {}

  /** The first 32 bits after the point in a root of each of the first primes. */
  private static int[] rootsOfPrimes(int count, DoubleUnaryOperator root) {
    return IntStream.iterate(2, n -> n + 1)
        .filter(n -> IntStream.range(2, n).allMatch(divisor -> n % divisor != 0))
        .limit(count)
        .map(prime -> (int) (long) (root.applyAsDouble(prime) * 0x1p32))
        .toArray();
  }

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (!algorithm.equals("SHA-256")) {
      throw new NoSuchAlgorithmException(algorithm);
    }
    return new MessageDigest();
  }

  public String getAlgorithm() {
    return "SHA-256";
  }

  public int getDigestLength() {
    return INITIAL.length * Integer.BYTES;
  }

  public void update(byte[] bytes, int offset, int length) {
    message.write(bytes, offset, length);
  }

  public byte[] digest() {
    int length = message.size();
    ByteBuffer padded =
        ByteBuffer.allocate(((length + Long.BYTES) / BLOCK_BYTES + 1) * BLOCK_BYTES);
    padded.put(message.toByteArray()).put((byte) 0x80).clear();
    padded.putInt(padded.limit() - 8, length >>> 29).putInt(padded.limit() - 4, length << 3);
    message.reset();

    int[] hash = INITIAL.clone();
    while (padded.hasRemaining()) {
      compress(hash, scheduleOfNextBlock(padded));
    }
    ByteBuffer digest = ByteBuffer.allocate(getDigestLength());
    for (int word : hash) {
      digest.putInt(word);
    }
    return digest.array();
  }

  private static int[] scheduleOfNextBlock(ByteBuffer blocks) {
    int[] words = new int[ROUND.length];
    for (int i = 0; i < 16; i++) {
      words[i] = blocks.getInt();
    }
    for (int i = 16; i < words.length; i++) {
      int far = words[i - 15];
      int near = words[i - 2];
      words[i] =
          words[i - 16]
              + words[i - 7]
              + (rotateRight(far, 7) ^ rotateRight(far, 18) ^ (far >>> 3))
              + (rotateRight(near, 17) ^ rotateRight(near, 19) ^ (near >>> 10));
    }
    return words;
  }

  private static void compress(int[] hash, int[] schedule) {
    int[] v = hash.clone();
    for (int i = 0; i < ROUND.length; i++) {
      int choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
      int majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
      int sum = v[7] + rotations(v[4], 6, 11, 25) + choice + ROUND[i] + schedule[i];
      for (int at = v.length - 1; at > 0; at--) {
        v[at] = v[at - 1];
      }
      v[4] += sum;
      v[0] = sum + rotations(v[1], 2, 13, 22) + majority;
    }
    for (int i = 0; i < hash.length; i++) {
      hash[i] += v[i];
    }
  }

  private static int rotations(int word, int first, int second, int third) {
    return rotateRight(word, first) ^ rotateRight(word, second) ^ rotateRight(word, third);
  }
}
