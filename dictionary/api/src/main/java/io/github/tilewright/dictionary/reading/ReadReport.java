package io.github.tilewright.dictionary.reading;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * What {@code WordList.read} made of a file. Every entry is a word, a repeat or skipped; empty
 * lines and comments are not entries. Its {@code toString} is a few lines for people, safe to
 * print.
 *
 * <p>Reports are immutable. Do not implement these interfaces: they may gain methods.
 */
public interface ReadReport {
  /** The form that the file was read in. */
  Form form();

  /** The encoding that the file was read in. Plain ASCII and the binary forms count as UTF-8. */
  Charset encoding();

  /** How many different words were read. */
  int words();

  /** How many entries spelled a word that was there already. */
  int repeats();

  /** How many entries were skipped, title and header lines included. */
  int skipped();

  /** The skipped entries, by reason. */
  List<Skip> skips();

  /**
   * Guesses worth checking, and words that were left out. Each is a sentence that names the cause
   * and the option to change it.
   */
  List<String> warnings();

  /**
   * If Tilewright 1.0 guessed another form for this file, the options that read it that way, such
   * as {@code --form plain}. A game saved with 1.0 needs them to get the same words.
   */
  default Optional<String> formerOptions() {
    return Optional.empty();
  }

  /** The entries that were skipped for one reason. */
  interface Skip {
    /**
     * The reason: {@code title}, {@code space}, {@code apostrophe}, {@code hyphen}, {@code digit},
     * {@code symbol}, {@code foreign-letter}, {@code too-long}, {@code name} or {@code bad-row}.
     */
    String code();

    /** How many there were. */
    int count();

    /** The first few. */
    List<Example> examples();
  }

  /** One skipped entry. */
  interface Example {
    /** Its line, counted from 1. */
    int line();

    /** Its first 100 characters, as they stand in the file. */
    String text();
  }
}
