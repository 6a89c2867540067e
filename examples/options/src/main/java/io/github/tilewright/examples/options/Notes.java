package io.github.tilewright.examples.options;

import java.io.InputStream;

/** Where a program tells its user how their files were read. */
@FunctionalInterface
public interface Notes {
  /** Shows progress or a report. */
  void note(String text);

  default void warn(String text) {
    note("warning: " + text);
  }

  /** The content of a file named {@code -}. */
  default InputStream input() {
    return System.in;
  }
}
