package io.github.tilewright.dictionary.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Small pieces of reading and writing text that every module needs. */
public final class Text {
  private static final int MAX_QUOTED = 40;

  private Text() {}

  /** A user's text made fit for a message: quoted, short, and harmless in a log or a terminal. */
  public static String quote(String text) {
    return '"' + excerpt(text) + '"';
  }

  /** As {@link #quote}, without the quotation marks. */
  public static String excerpt(String text) {
    return text.length() > MAX_QUOTED
        ? printable(text.substring(0, MAX_QUOTED)) + "…"
        : printable(text);
  }

  /** Spells out control and invisible characters as their code points. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int c = text.codePointAt(at);
      switch (Character.getType(c)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR ->
            safe.append(String.format(Locale.ROOT, "<U+%04X>", c));
        default -> safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** Returns a name that can stand as one word on a line of a record. */
  public static String checkName(String owner, String name) {
    if (name.isEmpty()
        || name.chars().anyMatch(c -> isSpace((char) c))
        || !printable(name).equals(name)) {
      throw new IllegalArgumentException(
          "the name of " + owner + " must be one word, not " + quote(name));
    }
    return name;
  }

  /** White space of any kind, the no-break spaces of word processors included. */
  public static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** What editors leave around text unseen: white space, byte-order marks, DOS's end of file. */
  public static boolean isPadding(char c) {
    boolean visibleAscii = c > ' ' && c < 0x80;
    return !visibleAscii && (isSpace(c) || c == 0xFEFF || c == 0x200B || c == 0x1A);
  }

  /** The text without the padding at its ends. */
  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isPadding(text.charAt(from))) {
      from++;
    }
    while (from < to && isPadding(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** A file's name as one that {@link #checkName} accepts. */
  public static String nameOf(Path file) {
    StringBuilder name = new StringBuilder();
    for (char c : printable(String.valueOf(file.getFileName())).toCharArray()) {
      name.append(isSpace(c) ? '-' : c);
    }
    return name.toString();
  }

  /** A count with its thousands marked, whatever the default locale. */
  public static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Where the tile that starts here ends: after its closing bracket, or its accents. */
  public static int endOfTile(String text, int start) {
    if (text.charAt(start) == '[') {
      int close = text.indexOf(']', start);
      return close < 0 ? text.length() : close + 1;
    }
    int end = start + Character.charCount(text.codePointAt(start));
    while (end < text.length()
        && Character.getType(text.charAt(end)) == Character.NON_SPACING_MARK) {
      end++;
    }
    return end;
  }

  public static String join(String separator, Iterable<?> items) {
    StringJoiner joined = new StringJoiner(separator);
    for (Object item : items) {
      joined.add(item.toString());
    }
    return joined.toString();
  }

  /** A list as a sentence has it: "A", "A and B", "A, B and C". */
  public static String inWords(List<?> items) {
    int last = items.size() - 1;
    return last < 1
        ? join("", items)
        : join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
