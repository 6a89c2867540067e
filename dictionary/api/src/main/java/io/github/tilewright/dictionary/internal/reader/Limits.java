package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.WordListException;

/** How much the reader takes. The manual states each of these. */
final class Limits {
  static final int MEGABYTES = 512;
  static final long BYTES = (long) MEGABYTES << 20;
  static final int ENTRIES = 10_000_000;
  static final int LETTERS = 64;

  /** Empty lines and comments are not entries, yet must not go on for ever. */
  static final int LINES = 3 * ENTRIES;

  /** In a line, or in one entry of a line that holds many. */
  static final int CHARACTERS = 1_000_000;

  private Limits() {}

  static WordListException tooLarge() {
    return new WordListException("the list is larger than the limit of " + MEGABYTES + " MB");
  }

  static WordListException tooManyEntries() {
    return new WordListException(
        "the list has more than the limit of " + Text.number(ENTRIES) + " entries");
  }

  static WordListException tooLong(int line) {
    return new WordListException(
        line,
        "this runs on past the limit of "
            + Text.number(CHARACTERS)
            + " characters, and a word has at most "
            + LETTERS
            + " letters");
  }
}
