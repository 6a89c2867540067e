package io.github.tilewright.dictionary.reading;

/** How a file lays out its words. Later releases may add forms. */
public enum Form {
  /** One entry a line. An entry that holds a space is skipped whole. */
  PLAIN,
  /** One entry a line, followed by its definition: {@code CAT a pet that purrs}. */
  DEFINITIONS,
  /** One entry a line, with numbers before or after it: {@code cat 11567925581}. */
  COUNTS,
  /** Rows of cells, as in CSV, with the entries in one column. */
  TABLE,
  /** Many entries a line: {@code cat, dog, water}. */
  INLINE,
  /** A JSON array of strings, or an object that gives each entry a number. */
  JSON
}
