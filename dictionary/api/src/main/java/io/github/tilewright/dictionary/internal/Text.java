package io.github.tilewright.dictionary.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Small pieces of reading and writing text that every module needs. */
public final class Text {
  private static final int MAX_QUOTED = 40;
  private static final char NEXT_LINE = 0x85;
  private static final char NON_JOINER = 0x200C;
  private static final char JOINER = 0x200D;
  private static final int BLACK_FLAG = 0x1F3F4;

  /** U+1F3F4, tags from U+E0030 to U+E007A, and U+E007F. TeaVM's patterns cannot name them so. */
  private static final String FLAG = "\uD83C\uDFF4[\uDB40\uDC30-\uDB40\uDC7A]{3,7}\uDB40\uDC7F";

  private Text() {}

  /** A holder class, so these load on first use. They avoid lambdas, which slow JVM start-up. */
  private static final class Matchers {
    static final CharMatcher SPACE =
        new CharMatcher() {
          @Override
          public boolean matches(char c) {
            return isSpace(c);
          }
        };
    static final CharMatcher PADDING =
        new CharMatcher() {
          @Override
          public boolean matches(char c) {
            return isPadding(c);
          }
        };
    static final Splitter WORDS =
        Splitter.on(SPACE.or(CharMatcher.is(NEXT_LINE))).omitEmptyStrings();
  }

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

  /**
   * Spells out control and invisible characters as their code points. Those that shape their
   * visible neighbours stay: the joiners in emoji and in Persian, and the tags that make a region's
   * flag.
   */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    for (int at = 0, end; at < text.length(); at = end) {
      int c = text.codePointAt(at);
      end = c == BLACK_FLAG ? endOfFlag(text, at) : at + Character.charCount(c);
      if (isInvisible(c) && !joinsNeighbours(text, at)) {
        String hex = Integer.toHexString(c).toUpperCase(Locale.ROOT);
        safe.append("<U+").append(Strings.padStart(hex, 4, '0')).append('>');
      } else {
        safe.append(text, at, end);
      }
    }
    return safe.toString();
  }

  private static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }

  private static boolean joinsNeighbours(String text, int at) {
    return (text.charAt(at) == JOINER || text.charAt(at) == NON_JOINER)
        && at > 0
        && at + 1 < text.length()
        && canBeJoined(text.codePointBefore(at))
        && canBeJoined(text.codePointAt(at + 1));
  }

  /** Beside ASCII a joiner shapes nothing, and would only make two different names look alike. */
  private static boolean canBeJoined(int c) {
    return c >= 0x80 && !isInvisible(c) && !Character.isSpaceChar(c);
  }

  /** Where a black flag ends: after the tags that name a region, such as Wales, if it has them. */
  private static int endOfFlag(String text, int start) {
    Matcher flag = Pattern.compile(FLAG).matcher(text).region(start, text.length());
    return flag.lookingAt() ? flag.end() : start + Character.charCount(BLACK_FLAG);
  }

  /** Returns a name that can stand as one word on a line of a record. */
  public static String checkName(String owner, String name) {
    boolean oneWord = !name.isEmpty() && printable(name).equals(name);
    for (int i = 0; i < name.length(); i++) {
      oneWord &= !isSpace(name.charAt(i));
    }
    if (!oneWord) {
      throw new IllegalArgumentException(
          "the name of " + owner + " must be one word, not " + quote(name));
    }
    return name;
  }

  /** White space of any kind, the no-break spaces of word processors included. */
  public static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** The runs of text between white space. */
  public static List<String> words(String text) {
    return Matchers.WORDS.splitToList(text);
  }

  /** What editors leave around text unseen: white space, byte-order marks, DOS's end of file. */
  public static boolean isPadding(char c) {
    boolean visibleAscii = c > ' ' && c < 0x80;
    return !visibleAscii && (isSpace(c) || c == 0xFEFF || c == 0x200B || c == 0x1A);
  }

  /** The text without the padding at its ends. */
  public static String trim(String text) {
    return Matchers.PADDING.trimFrom(text);
  }

  /** A file's name as one that {@link #checkName} accepts. */
  public static String nameOf(Path file) {
    return Matchers.SPACE.replaceFrom(printable(String.valueOf(file.getFileName())), '-');
  }

  /** A count with its thousands marked, whatever the default locale. */
  public static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /**
   * Where the tile that starts here ends: after its closing bracket, or its accents and vowel
   * signs.
   */
  public static int endOfTile(String text, int start) {
    if (text.charAt(start) == '[') {
      int close = text.indexOf(']', start);
      return close < 0 ? text.length() : close + 1;
    }
    int end = start + Character.charCount(text.codePointAt(start));
    while (end < text.length() && Scripts.isMark(text.charAt(end))) {
      end++;
    }
    return end;
  }

  public static String join(String separator, Iterable<?> items) {
    return Joiner.on(separator).join(items);
  }

  /** A list as a sentence has it: "A", "A and B", "A, B and C". */
  public static String inWords(List<?> items) {
    int last = items.size() - 1;
    return last < 1
        ? join("", items)
        : join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
