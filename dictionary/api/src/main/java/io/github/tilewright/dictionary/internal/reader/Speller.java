package io.github.tilewright.dictionary.internal.reader;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that the reader needs of an alphabet. */
public record Speller(List<String> letters, Function<String, byte @Nullable []> folding) {
  /** The text's letters by index, however many; null if it is empty or holds anything else. */
  byte @Nullable [] spell(String text) {
    return folding.apply(text);
  }

  /** A word as a lexicon is asked for it. */
  String write(byte[] codes) {
    StringBuilder word = new StringBuilder();
    for (byte code : codes) {
      word.append(letters.get(code));
    }
    return word.toString();
  }
}
