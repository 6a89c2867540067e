package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The strings of JSON or of source code in any language, each with its place among the brackets. It
 * knows only quotes, brackets, colons and comments, and it streams, however long the file.
 */
final class QuotedStrings {
  private static final String OPENING = "[{(";
  private static final String CLOSING = "]})";
  private static final int MAX_DEPTH = 200;

  /** What a piece of text is to the brackets around it. */
  enum Role {
    /** Before a colon. */
    KEY,
    /** After a colon. */
    VALUE,
    /** In an array. */
    ELEMENT,
    /** Without quotes: code, or else a stray word. */
    BARE
  }

  /**
   * Where a string stands.
   *
   * @param brackets those that are open, the outermost first
   * @param name the nearest key that it comes under; empty for a key
   */
  record Place(String brackets, Role role, String name) {}

  /**
   * One string.
   *
   * @param outermost the fewest brackets that were open since the string before
   */
  record Found(int line, String text, Place place, int outermost) {}

  private final Cursor cursor;
  private final Deque<String> outerNames = new ArrayDeque<>();
  private String brackets = "";
  private String name = "";
  private boolean afterColon;
  private int outermost;
  private int ahead;
  private @Nullable WordListException fault;

  QuotedStrings(Cursor cursor) throws IOException {
    this.cursor = cursor;
    this.ahead = cursor.read();
  }

  /** The first sign of damage so far. Reading goes on past it. */
  @Nullable WordListException fault() {
    return fault;
  }

  /** The next string; null at the end. */
  @Nullable Found next() throws IOException {
    while (ahead != Cursor.END) {
      boolean quoted = ahead == '"' || ahead == '\'';
      if (quoted || Shapes.isLetter(ahead)) {
        return readText(quoted);
      }
      readSymbol();
    }
    if (!brackets.isEmpty()) {
      noteFault(cursor.line(), "a bracket is not closed, so the file may be cut short");
    }
    return null;
  }

  private Found readText(boolean quoted) throws IOException {
    int line = cursor.line();
    String text = Text.trim(quoted ? readString(line) : readName(line));
    while (ahead != Cursor.END && Text.isPadding((char) ahead)) {
      take();
    }
    Place place;
    if (ahead == ':' && !brackets.isEmpty()) {
      place = new Place(brackets, Role.KEY, "");
      name = text;
    } else if (quoted) {
      place = new Place(brackets, afterColon ? Role.VALUE : Role.ELEMENT, name);
    } else {
      place = new Place(brackets, Role.BARE, "");
    }
    Found found = new Found(line, text, place, outermost);
    outermost = brackets.length();
    return found;
  }

  private void readSymbol() throws IOException {
    int line = cursor.line();
    int c = take();
    if (c == '#' || (c == '/' && ahead == '/')) {
      while (ahead != '\n' && ahead != Cursor.END) {
        take();
      }
    } else if (c == '/' && ahead == '*') {
      skipBlockComment(line);
    } else if (OPENING.indexOf(c) >= 0) {
      open((char) c, line);
    } else if (CLOSING.indexOf(c) >= 0) {
      close((char) c, line);
    } else if (c == ':' || c == ',') {
      afterColon = c == ':' && !brackets.isEmpty();
    }
  }

  private void open(char bracket, int line) {
    if (brackets.length() == MAX_DEPTH) {
      noteFault(line, "the brackets here are more than " + MAX_DEPTH + " deep");
      return;
    }
    brackets += bracket;
    outerNames.push(name);
    afterColon = false;
  }

  private void close(char bracket, int line) {
    if (!brackets.endsWith(String.valueOf(OPENING.charAt(CLOSING.indexOf(bracket))))) {
      noteFault(line, "this " + bracket + " closes nothing");
      return;
    }
    brackets = brackets.substring(0, brackets.length() - 1);
    name = outerNames.pop();
    outermost = Math.min(outermost, brackets.length());
    afterColon = false;
  }

  private void skipBlockComment(int line) throws IOException {
    take();
    while (!(take() == '*' && ahead == '/')) {
      if (ahead == Cursor.END) {
        noteFault(line, "a comment opens here and is not closed");
        return;
      }
    }
    take();
  }

  private String readName(int line) throws IOException {
    StringBuilder text = new StringBuilder();
    while (Shapes.isLetter(ahead) || Character.isDigit(ahead) || ahead == '_') {
      append(text, (char) take(), line);
    }
    return text.toString();
  }

  private String readString(int line) throws IOException {
    int quote = take();
    StringBuilder text = new StringBuilder();
    while (ahead != quote) {
      if (ahead == Cursor.END || ahead == '\n') {
        // Outside all brackets this is only an apostrophe in some note.
        if (!brackets.isEmpty()) {
          noteFault(line, "a string opens here and is not closed");
        }
        return text.toString();
      }
      int c = take();
      append(text, c == '\\' ? readEscape(line) : (char) c, line);
    }
    take();
    return text.toString();
  }

  private char readEscape(int line) throws IOException {
    int c = take();
    int digits = c == 'u' ? 4 : c == 'x' ? 2 : 0;
    if (digits == 0) {
      int control = "bfnrt".indexOf(c);
      return control < 0 ? (char) c : "\b\f\n\r\t".charAt(control);
    }
    int code = 0;
    for (; digits > 0; digits--) {
      if (Character.digit(ahead, 16) < 0) {
        noteFault(line, "an escape here lacks a hex digit");
        return '\\';
      }
      code = 16 * code + Character.digit(take(), 16);
    }
    return (char) code;
  }

  private static void append(StringBuilder text, char c, int line) throws WordListException {
    if (text.append(c).length() > Limits.CHARACTERS) {
      throw Limits.tooLong(line);
    }
  }

  private int take() throws IOException {
    int taken = ahead;
    ahead = cursor.read();
    return taken;
  }

  private void noteFault(int line, String cause) {
    fault = fault == null ? new WordListException(line, cause) : fault;
  }
}
