package io.github.tilewright.dictionary.internal.reader;

import org.jspecify.annotations.Nullable;

/** All that the reader needs of an alphabet's folding. */
@FunctionalInterface
public interface Speller {
  /** The text's letters by index, however many; null if it is empty or holds anything else. */
  byte @Nullable [] spell(String text);
}
