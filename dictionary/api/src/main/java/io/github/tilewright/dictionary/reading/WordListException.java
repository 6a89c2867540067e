package io.github.tilewright.dictionary.reading;

import java.io.IOException;
import java.util.OptionalInt;

/**
 * A word list was refused: it is binary, damaged, ambiguous, without words or past a limit. The
 * message names the cause and any option that settles it, and is safe to print.
 */
public final class WordListException extends IOException {
  private static final long serialVersionUID = 1;

  private final int line;

  /** A fault of the whole file. */
  public WordListException(String cause) {
    super(cause);
    this.line = 0;
  }

  /** A fault on one line, counted from 1. */
  public WordListException(int line, String cause) {
    super("line " + line + ": " + cause);
    this.line = line;
  }

  /** The line at fault, counted from 1; empty if the fault is the whole file's. */
  public OptionalInt line() {
    return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
  }
}
