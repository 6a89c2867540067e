package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import java.io.IOException;

/** Where the entries of one file are. */
interface Layout {
  Form form();

  /** For the report: "one entry a line". */
  String description();

  /** The first line below the title. */
  int firstLine();

  /** Reads from the first line to the end. */
  void read(Cursor cursor, Tally tally) throws IOException;

  /** Names a separator in a description. */
  static String between(char separator) {
    return switch (separator) {
      case '\t' -> "tabs";
      case ',' -> "commas";
      case ';' -> "semicolons";
      case ' ' -> "spaces";
      default -> Text.quote(String.valueOf(separator));
    };
  }
}
