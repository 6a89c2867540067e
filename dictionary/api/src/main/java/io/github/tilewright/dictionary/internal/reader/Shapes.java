package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Scripts;
import io.github.tilewright.dictionary.internal.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a piece of text looks like, in any language. */
final class Shapes {
  static final CharMatcher SPACE = CharMatcher.forPredicate(Text::isSpace).precomputed();

  private static final CharMatcher MARK = CharMatcher.anyOf("#+$*%!^&~");
  private static final CharMatcher FILLER = CharMatcher.anyOf(Csv.SEPARATORS + " \"");
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher NUMERIC = DIGIT.or(CharMatcher.anyOf(".,'’_+-eE%():"));
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern AFFIX_FLAGS = Pattern.compile("[^\\s/]++/[^\\s/]++(\\s.*)?");
  private static final Pattern PHRASE =
      Pattern.compile("[\\p{L}\\p{M}\\d'’.-]++(?: [\\p{L}\\p{M}\\d'’.-]++){0,2}");

  /** A word of up to three letters that is one space away from another word. */
  private static final Pattern SHORT_WORD =
      Pattern.compile("(?<!\\p{L})(?:\\p{L}{1,3}+(?= \\p{L})|(?<=\\p{L} )\\p{L}{1,3}+(?!\\p{L}))");

  private static final Splitter WORDS =
      Splitter.on(CharMatcher.forPredicate(c -> !isInWord(c) && !Character.isDigit(c) && c != '_'))
          .trimResults(CharMatcher.anyOf("-'’"));

  /**
   * A row that starts with # but is not a comment: its first cell is "#", or an error such as
   * #DIV/0!.
   */
  private static final Pattern ROW_WITH_HASH =
      Pattern.compile("#(N/A|[A-Z/0]{3,5}[!?])[\t;|,]|#[;|,]");

  /** What the column of words is called, in English and nine other languages. */
  private static final ImmutableSet<String> WORD_HEADINGS =
      ImmutableSet.copyOf(
          Splitter.on(' ')
              .split(
                  "word words headword wordlist mot mots wort worter palabra palabras woord woorden"
                      + " słowo słowa paraula paraules parola parole palavra palavras kelime"));

  /** How the heading of a column of definitions starts, in the same languages. */
  private static final Pattern DEFINITION_HEADING =
      Pattern.compile(
          "defs?$|defini|meaning|gloss|descri|expla|transl|sens|signifi|bedeutung|betekenis"
              + "|znaczenie|anlam|tanım");

  private Shapes() {}

  /** Whether a trimmed line is empty, a spreadsheet's empty row, a code fence or a comment. */
  static boolean isNothing(String line) {
    return line.startsWith("#")
        ? !ROW_WITH_HASH.matcher(line).lookingAt()
        : FILLER.matchesAllOf(line) || line.startsWith("```");
  }

  /** Whether text is one word of some language, perhaps with a hyphen or a lexicon mark. */
  static boolean isWord(String text) {
    String word = withoutMarks(text);
    return !word.isEmpty()
        && Character.isLetter(word.charAt(0))
        && word.chars().allMatch(Shapes::isInWord);
  }

  private static boolean isInWord(int c) {
    return isLetter(c) || c == '-' || c == '\'' || c == '’';
  }

  /** The words of any text, whatever stands between them. */
  static List<String> wordsIn(String text) {
    return ImmutableList.copyOf(Iterables.filter(WORDS.split(text), Shapes::isWord));
  }

  /** Prose has many short words, such as "a" and "of", and a list of words has few. */
  static boolean isProse(String text, List<String> words) {
    int shortWords = 0;
    if (text.indexOf(' ') >= 0) {
      for (Matcher found = SHORT_WORD.matcher(text);
          10 * shortWords < words.size() && found.find(); ) {
        shortWords++;
      }
    }
    return !words.isEmpty() && 10 * shortWords >= words.size();
  }

  /**
   * Whether text is a short phrase or an abbreviation, such as "ice cream", "a.m." or "'tis". A
   * single word passes too.
   */
  static boolean isPhrase(String text) {
    return PHRASE.matcher(text).matches();
  }

  /** Whether text is a stem as Hunspell writes it: "cat/SM". */
  static boolean hasAffixFlags(String text) {
    return text.indexOf('/') > 0 && AFFIX_FLAGS.matcher(text).matches();
  }

  static boolean isLetter(int c) {
    return Character.isLetter(c) || Scripts.isMark(c) || c == '·';
  }

  static boolean isNumber(String text) {
    return NUMERIC.matchesAllOf(text) && DIGIT.matchesAnyOf(text);
  }

  static boolean isWordHeading(String text) {
    return text.length() < Limits.LETTERS && WORD_HEADINGS.contains(key(text));
  }

  static boolean isDefinitionHeading(String text) {
    return DEFINITION_HEADING.matcher(key(text)).lookingAt();
  }

  /** An entry without a tournament list's marks. C# and C++ are not the word C with marks. */
  static String withoutMarks(String entry) {
    String bare = MARK.trimTrailingFrom(entry);
    return bare.length() > 1 ? bare : entry;
  }

  static boolean hasCapital(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isUpperCase(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  static boolean hasSmallLetter(String text) {
    return text.chars().anyMatch(c -> Character.isLowerCase(c) && c != 'ß');
  }

  static boolean isUpperCase(String text) {
    return hasCapital(text) && !hasSmallLetter(text);
  }

  static String firstToken(String line) {
    int space = SPACE.indexIn(line);
    return space < 0 ? line : line.substring(0, space);
  }

  /** Whether there are four entries or more, and about nine in ten are in alphabetical order. */
  static boolean areSorted(List<String> entries) {
    int outOfOrder = 0;
    for (int i = 1; i < entries.size(); i++) {
      outOfOrder += key(entries.get(i - 1)).compareTo(key(entries.get(i))) > 0 ? 1 : 0;
    }
    return entries.size() >= 4 && 10 * outOfOrder < entries.size() - 9 * Integer.signum(outOfOrder);
  }

  /** The start of some text without its case and accents, for comparing. */
  static String key(String text) {
    String start = text.substring(0, Math.min(text.length(), Limits.LETTERS));
    String decomposed = Normalizer.normalize(start, Normalizer.Form.NFD);
    return ACCENTS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
