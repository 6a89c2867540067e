package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;

/** The digest that records use to recognise a word list. Stored records depend on it for good. */
public final class Fingerprint {
  private Fingerprint() {}

  /** Adds up the first eight bytes of each word's SHA-256: a sum ignores the alphabet's order. */
  public static String of(Iterable<?> words) {
    long sum = 0;
    for (Object word : words) {
      sum += Longs.fromByteArray(Hashing.sha256().hashString(word.toString(), UTF_8).asBytes());
    }
    return Strings.padStart(Long.toHexString(sum), 16, '0');
  }
}
