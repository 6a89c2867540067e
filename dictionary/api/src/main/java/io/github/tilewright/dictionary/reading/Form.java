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
  /** The strings of JSON, or of an array in source code: {@code words = ['cat', 'dog']}. */
  JSON,
  /**
   * One entry a line, with markup: {@code CAT=a pet}, {@code - cat}, {@code word=cat,f=90}, or
   * {@code ACT CAT} with its alphagram. A Scrabble3D header may stand above.
   */
  MARKED,
  /** Every word in the text, whatever stands between them. It is never guessed. */
  ALL,
  /** The binary word graph of Woogles, Macondo and MAGPIE, in the alphabet's order. */
  KWG,
  /** What {@code WordList.writePacked} writes. */
  PACKED
}
