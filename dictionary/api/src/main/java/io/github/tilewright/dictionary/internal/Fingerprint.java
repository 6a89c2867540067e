package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The digest that records use to recognise a word list. Stored records depend on it, so it must
 * never change.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /** Adds up the first eight bytes of each word's SHA-256: a sum ignores the alphabet's order. */
  public static String of(Iterator<String> words) {
    long sum = 0;
    while (words.hasNext()) {
      sum += Longs.fromByteArray(Hashing.sha256().hashString(words.next(), UTF_8).asBytes());
    }
    return toText(sum);
  }

  /** The fingerprint of a list less a part of it, if the fingerprints of both are known. */
  public static @Nullable String difference(@Nullable String whole, @Nullable String part) {
    return whole == null || part == null
        ? null
        : toText(Long.parseUnsignedLong(whole, 16) - Long.parseUnsignedLong(part, 16));
  }

  private static String toText(long sum) {
    return Strings.padStart(Long.toHexString(sum), 16, '0');
  }
}
