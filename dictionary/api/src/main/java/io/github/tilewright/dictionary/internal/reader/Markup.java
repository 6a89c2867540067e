package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.WordListException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a file puts around the entry on each line.
 *
 * @param strip rewrites a line that has this markup as its entry, and then a tab and any
 *     definition; it leaves other lines as they are
 */
record Markup(String description, UnaryOperator<String> strip) {
  /** A number after a semicolon is a category. */
  private static final Markup SCRABBLE_3D =
      matching("Scrabble3D", "([^=;]++)(?:=(.*?))?(?:;\\d++)?");

  /**
   * The most specific kind comes first, since a keyboard dictionary's lines ({@code word=cat,f=90})
   * have equals signs too.
   */
  private static final ImmutableList<Markup> KINDS =
      ImmutableList.of(
          matching("a keyboard's entries", "word=([^,]*+)(?!.*not_a_word=true),\\w++=.*"),
          matching("entries after bullets", "[-*+•–]\\h++(?:\\[[ x]] )?(.*)"),
          new Markup("entries after their alphagrams", Markup::withoutAlphagram),
          matching("entries before equals signs", "(?!sep=.$)([^=]++)=(.*)"));

  private static final Pattern TWO_WORDS =
      Pattern.compile(
          "(?s)([\\p{L}\\p{M}]++)[\\h,;:|]++([\\p{L}\\p{M}]++)[#+$*]?(?:[\\h,;|](.*))?");
  private static final Pattern DIGIT_FOR_TILE = Pattern.compile("[^\\p{L}=]=.{1,4}");

  /** The first kind of markup that most lines have. */
  static Optional<Markup> onMostLines(Sample sample) {
    return KINDS.stream().filter(kind -> sample.below(kind::marks).most(kind::marks)).findFirst();
  }

  /** The markup on most lines, or else the kind that matches the most lines. */
  static Markup of(Sample sample) {
    Comparator<Markup> byLines = Comparator.comparingInt(kind -> sample.count(kind::marks));
    return onMostLines(sample).orElseGet(() -> Collections.max(KINDS, byLines));
  }

  /** Whether a line has this markup around one word. */
  boolean marks(Line line) {
    String stripped = strip.apply(line.text());
    return !stripped.equals(line.text()) && Shapes.isWord(LineLayout.beforeDefinition(stripped));
  }

  /** How many lines a Scrabble3D file has down to its {@code [Words]}; 0 for any other file. */
  static int headerLength(Sample sample) {
    return sample.size() > 0 && sample.first().text().equalsIgnoreCase("[Header]")
        ? 1 + Iterables.indexOf(sample.lines(), Markup::endsHeader)
        : 0;
  }

  static boolean endsHeader(Line line) {
    return line.text().equalsIgnoreCase("[Words]");
  }

  /** The markup below a Scrabble3D header, in which {@code 1=CH} makes a digit stand for a tile. */
  static Markup declaredIn(Iterable<Line> header, Tally tally) throws WordListException {
    Map<Character, String> tiles = new HashMap<>();
    boolean replacing = false;
    for (Line line : header) {
      String text = line.text();
      if (text.startsWith("[")) {
        replacing = text.equalsIgnoreCase("[Replace]");
      } else if (replacing && DIGIT_FOR_TILE.matcher(text).matches()) {
        tiles.put(text.charAt(0), tally.declareTile(text.substring(2)));
      } else if (text.matches("(?i)Key=.+")) {
        throw new WordListException(
            line.number(),
            "this Scrabble3D dictionary is encrypted, so only that program can read its words");
      }
    }
    return new Markup(
        SCRABBLE_3D.description, line -> withTiles(SCRABBLE_3D.strip.apply(line), tiles));
  }

  private static String withTiles(String line, Map<Character, String> tiles) {
    StringBuilder spelled = new StringBuilder();
    int at = 0;
    for (; at < line.length() && line.charAt(at) != '\t'; at++) {
      spelled.append(tiles.getOrDefault(line.charAt(at), line.substring(at, at + 1)));
    }
    return spelled.append(line, at, line.length()).toString();
  }

  /** A markup whose pattern has a group for the entry, and may have another for a definition. */
  private static Markup matching(String description, String wholeLine) {
    Pattern pattern = Pattern.compile(wholeLine, Pattern.DOTALL);
    return new Markup(
        description,
        line -> {
          Matcher parts = pattern.matcher(line);
          return parts.matches() ? entryAndDefinition(parts, 1) : line;
        });
  }

  /** It uses no replacement string, since Android 8 to 10 write an unmatched group as "null". */
  private static String entryAndDefinition(Matcher parts, int entry) {
    return parts.groupCount() == entry
        ? parts.group(entry)
        : parts.group(entry) + "\t" + Strings.nullToEmpty(parts.group(entry + 1));
  }

  private static String withoutAlphagram(String line) {
    Matcher words = TWO_WORDS.matcher(line);
    if (!words.matches() || !lettersOf(words.group(1)).equals(lettersOf(words.group(2)))) {
      return line;
    }
    // An alphagram may have one pair out of order, since alphabets put Ł or Ö where Unicode does
    // not.
    int unsorted = pairsOutOfOrder(words.group(1));
    return unsorted <= 1 && unsorted <= pairsOutOfOrder(words.group(2))
        ? entryAndDefinition(words, 2)
        : line;
  }

  /** How many pairs of neighbouring letters are not in Unicode's order. */
  private static int pairsOutOfOrder(String word) {
    String key = Shapes.key(word);
    return (int)
        IntStream.range(1, key.length()).filter(i -> key.charAt(i) < key.charAt(i - 1)).count();
  }

  private static Multiset<Character> lettersOf(String word) {
    return ImmutableMultiset.copyOf(Lists.charactersOf(Shapes.key(word)));
  }
}
