package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.regex.Pattern;

/** A JSON array of strings, or an object from strings to numbers. It streams, however long. */
record JsonLayout(int firstLine) implements Layout {
  /** Not every bracket opens JSON: [CH]ICO is a word. */
  private static final Pattern OPENING = Pattern.compile("\\[\\s*+(?:[\"'\\[\\]{]|$)|\\{");

  static boolean opens(Line line) {
    return OPENING.matcher(line.text()).lookingAt();
  }

  @Override
  public Form form() {
    return Form.JSON;
  }

  @Override
  public String description() {
    return "JSON";
  }

  @Override
  public void read(Cursor cursor, Tally tally) throws IOException {
    int open = nextToken(cursor);
    expect(open == '[' || open == '{', "[", open, cursor);
    int close = open == '[' ? ']' : '}';
    int c = nextToken(cursor);
    while (c != close) {
      expect(c == '"', "a word in double quotes", c, cursor);
      tally.add(cursor.line(), Text.trim(readString(cursor)));
      c = open == '{' ? skipNumber(cursor) : nextToken(cursor);
      expect(c == ',' || c == close, "a comma or " + (char) close, c, cursor);
      c = c == ',' ? nextToken(cursor) : c;
    }
    do {
      c = nextToken(cursor);
    } while (c == '`'); // A code fence.
    expect(c == Cursor.END, "nothing more", c, cursor);
  }

  private static int skipNumber(Cursor cursor) throws IOException {
    int c = nextToken(cursor);
    expect(c == ':', "a colon", c, cursor);
    c = nextToken(cursor);
    expect(c == '-' || (c >= '0' && c <= '9'), "a number", c, cursor);
    while ("0123456789+-.eE".indexOf(c) >= 0) {
      c = nextToken(cursor);
    }
    return c;
  }

  private static String readString(Cursor cursor) throws IOException {
    int line = cursor.line();
    StringBuilder text = new StringBuilder();
    for (int c = cursor.read(); c != '"'; c = cursor.read()) {
      if (c == Cursor.END || c == '\n') {
        throw new WordListException(line, "a JSON string opens here and is not closed");
      }
      if (text.length() == Limits.CHARACTERS) {
        throw Limits.tooLong(line);
      }
      text.append(c == '\\' ? readEscape(cursor) : (char) c);
    }
    return text.toString();
  }

  private static char readEscape(Cursor cursor) throws IOException {
    int c = cursor.read();
    if (c != 'u') {
      int known = "\"\\/bfnrt".indexOf(c);
      expect(known >= 0, "an escape", c, cursor);
      return "\"\\/\b\f\n\r\t".charAt(known);
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      c = cursor.read();
      expect(Character.digit(c, 16) >= 0, "a hex digit", c, cursor);
      code = 16 * code + Character.digit(c, 16);
    }
    return (char) code;
  }

  private static int nextToken(Cursor cursor) throws IOException {
    int c = cursor.read();
    while (c != Cursor.END && Text.isPadding((char) c)) {
      c = cursor.read();
    }
    return c;
  }

  private static void expect(boolean met, String wanted, int found, Cursor cursor)
      throws WordListException {
    if (!met) {
      throw new WordListException(
          cursor.line(),
          "JSON must be an array of words, or an object that gives each a number: expected "
              + wanted
              + " but found "
              + (found == Cursor.END ? "the end" : Text.quote(String.valueOf((char) found))));
    }
  }
}
