package io.github.tilewright.core.internal.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import com.google.common.primitives.Longs;
import java.util.Arrays;

/**
 * A generator whose results say nothing of its seed, or of the results to come. Records depend on
 * this code, so it never changes.
 */
public final class SecretSeed {
  private static final int SEED_BYTES = 16;

  private String text;

  public SecretSeed(String text) {
    this.text = text;
  }

  /** A seed of 32 hex digits that is made from any text. */
  public static SecretSeed from(String text) {
    SecretSeed seed = new SecretSeed(text);
    seed.nextLong();
    return seed;
  }

  /** The seed as it is now. */
  public String text() {
    return text;
  }

  /** The first half of the seed's SHA-256 is the next seed, and the following bytes the result. */
  public long nextLong() {
    byte[] digest = Hashing.sha256().hashString(text, UTF_8).asBytes();
    text = BaseEncoding.base16().lowerCase().encode(digest, 0, SEED_BYTES);
    return Longs.fromByteArray(Arrays.copyOfRange(digest, SEED_BYTES, digest.length));
  }
}
