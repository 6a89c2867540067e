package io.github.tilewright.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;

/** The digest that records use to recognise a word list. Stored records depend on it for good. */
final class Fingerprint {
  private Fingerprint() {}

  /** Adds up the first eight bytes of each word's SHA-256: a sum ignores the alphabet's order. */
  static String of(Iterable<Word> words) {
    long sum = 0;
    for (Word word : words) {
      sum += Longs.fromByteArray(Hashing.sha256().hashString(word.toString(), UTF_8).asBytes());
    }
    return Strings.padStart(Long.toHexString(sum), 16, '0');
  }
}
