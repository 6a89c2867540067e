package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A position in the text. It counts lines, whatever their endings, and buffers only a small part of
 * the file.
 */
final class Cursor {
  static final int END = -1;

  private static final int PREVIEW = 1 << 17;

  private final @Nullable Decoder decoder;

  private String text = "";
  private int at;
  private int line = 1;
  private int pieces;
  private boolean atLineStart = true;

  Cursor(Decoder decoder) {
    this.decoder = decoder;
  }

  /** A cursor over text that is at hand. */
  Cursor(String text) {
    this.decoder = null;
    this.text = text;
  }

  /** The line of the next character. */
  int line() {
    return line;
  }

  boolean atLineStart() {
    return atLineStart;
  }

  /** The text ahead, which stays unread. */
  Sample sample(boolean guessTitles) throws IOException {
    boolean more = true;
    while (more && text.length() - at < PREVIEW) {
      more = fill();
    }
    String ahead = text.substring(at);
    // A file that cannot be decoded must be refused for that, and not for how it then looks.
    if (ahead.indexOf(Decoder.UNREADABLE) >= 0 || ahead.indexOf(0) >= 0) {
      while (read() != END) {
        // Reading on reaches the fault, and throws with its line.
      }
    }
    return Sample.of(ahead, line, more, guessTitles);
  }

  /** The next character, with any line ending as a line feed. */
  int read() throws IOException {
    if (!hasNext()) {
      return END;
    }
    char c = text.charAt(at++);
    atLineStart = c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028';
    if (atLineStart) {
      if (c == '\r' && hasNext() && text.charAt(at) == '\n') {
        at++;
      }
      line++;
      return '\n';
    }
    if (c == 0) {
      throw new WordListException(line, "this is binary data, not text");
    }
    if (c == Decoder.UNREADABLE && decoder != null) {
      throw new WordListException(line, decoder.fault());
    }
    return c;
  }

  /** The rest of the line; null at the end. */
  @Nullable String readLine() throws IOException {
    return readUntil('\n');
  }

  /** The text up to a separator or the end of the line, which it passes; null at the end. */
  @Nullable String readUntil(char separator) throws IOException {
    if (!hasNext()) {
      return null;
    }
    if (++pieces > Limits.LINES) {
      throw new WordListException(
          "the list has more than the limit of "
              + Text.number(Limits.LINES)
              + " lines or cells, empty ones included");
    }
    String run = readOrdinary(separator);
    int c = read();
    if (c == END || c == '\n' || c == separator) {
      return run;
    }
    StringBuilder piece = new StringBuilder(run);
    for (; c != END && c != '\n' && c != separator; c = read()) {
      piece.append((char) c).append(readOrdinary(separator));
      if (piece.length() > Limits.CHARACTERS) {
        throw Limits.tooLong(line);
      }
    }
    return piece.toString();
  }

  /**
   * Reads, in one step, the run of characters that need no special handling. That is usually the
   * whole line.
   */
  private String readOrdinary(char separator) {
    int end = at;
    while (end < text.length() && isOrdinary(text.charAt(end)) && text.charAt(end) != separator) {
      end++;
    }
    String run = text.substring(at, end);
    at = end;
    return run;
  }

  private static boolean isOrdinary(char c) {
    return c == '\t' || (c >= ' ' && c != '\u0085' && c < '\u2028');
  }

  boolean hasNext() throws IOException {
    while (at == text.length()) {
      if (!fill()) {
        return false;
      }
    }
    return true;
  }

  private boolean fill() throws IOException {
    String more = decoder == null ? null : decoder.next();
    if (more != null) {
      text = text.substring(at).concat(more);
      at = 0;
    }
    return more != null;
  }
}
