package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.Ascii;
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

  /** The entry that a line would hold; empty if it lacks the shape of this file's lines. */
  default String entryIn(String line) {
    return "";
  }

  /** The options that ask for this layout. */
  default String options() {
    return "--form " + Ascii.toLowerCase(form().name());
  }

  /** Reads from the first line to the end. */
  void read(Cursor cursor, Tally tally) throws IOException;

  /** The command-line options that set a separator and skip the lines above {@code firstLine}. */
  static String splitting(char separator, int firstLine) {
    String name = separator == '\t' ? "tab" : Text.quote(String.valueOf(separator));
    return "--separator " + name + " --skip-lines " + (firstLine - 1);
  }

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
