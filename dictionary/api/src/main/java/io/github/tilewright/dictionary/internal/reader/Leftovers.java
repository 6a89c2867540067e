package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Speller;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Warns of words that a wrong guess at the layout may have lost. It is given all the text that did
 * not become a word, and reports the words in it that the finished list lacks.
 *
 * <p>Prose needs no warning, nor do a few labels that keep recurring, such as "noun".
 */
final class Leftovers {
  static final String TAKE_ALL = "set the form option to all";
  static final String CHOOSE_COLUMN = "set the column option, or " + TAKE_ALL;

  /** This many words in a row, with no prose between, count as a list even among definitions. */
  private static final int RUN = 30;

  private static final int MAX_LABELS = 20;

  /** This limit and the next bound the memory that any file can take. */
  private static final int MAX_WORDS = 5_000;

  private static final int MAX_CAUSES = 20;

  private static final Cause OTHER_CAUSES = Cause.of("in yet another place", TAKE_ALL);
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(Csv.SEPARATORS);
  private static final CharMatcher OPENS_NOTE = CharMatcher.anyOf("[(<{");

  /** Such as the "[n -S]" of a tournament list. */
  private static final Pattern NOTE = Pattern.compile("[\\[(<{][^\\[\\]()<>{}\"']{0,80}+[\\])>}]");

  /**
   * Why words were left out, and what would bring them in.
   *
   * @param where ends the sentence "this word is ..."
   * @param usual whether a few such words are normal, and need no warning
   */
  record Cause(String where, String wayOut, boolean usual) {
    static Cause of(String where, String wayOut) {
      return new Cause(where, wayOut, false);
    }

    /** For text that even a well-read file leaves out, such as phrases or the keys of JSON. */
    static Cause mostlyNotWords(String where, String wayOut) {
      return new Cause(where, wayOut, true);
    }
  }

  private final Speller speller;
  private final Map<Cause, LeftOut> byCause = new LinkedHashMap<>();

  Leftovers(Speller speller) {
    this.speller = speller;
  }

  /** Text that was not read as an entry: another cell, a definition, another string. */
  void beside(Cause cause, int line, String text) {
    String bare = OPENS_NOTE.matchesAnyOf(text) ? NOTE.matcher(text).replaceAll(",") : text;
    List<String> words = Shapes.wordsIn(bare);
    if (Shapes.isProse(bare, words)) {
      leftOutBy(cause).addProse();
    } else if (!words.isEmpty()) {
      leftOutBy(cause).addList(line, words);
    }
  }

  /**
   * Records a skipped entry. A single word, such as "cat's", is ignored, since no other word can be
   * lost in it.
   */
  void skipped(int line, String entry) {
    if (!Shapes.isWord(entry)) {
      skipped(causeOfSkipping(entry), line, entry);
    }
  }

  /** Text that was skipped in an entry's place. If it is prose, only its first word is counted. */
  void skipped(Cause cause, int line, String text) {
    List<String> words = Shapes.wordsIn(text);
    LeftOut left = leftOutBy(cause);
    left.mayBeLabels = false;
    left.addList(line, Shapes.isProse(text, words) ? words.subList(0, 1) : words);
  }

  private static Cause causeOfSkipping(String entry) {
    String firstWords = TAKE_ALL + ", or to definitions for the first word of each line";
    if (Shapes.isPhrase(entry)) {
      return Cause.mostlyNotWords(
          "in an entry that looks like a phrase or an abbreviation", firstWords);
    }
    int separator = SEPARATOR.indexIn(entry);
    if (separator >= 0 && !Shapes.isProse(entry, Shapes.wordsIn(entry))) {
      return Cause.of(
          "in an entry that holds " + Layout.between(entry.charAt(separator)), TAKE_ALL);
    }
    return Shapes.SPACE.matchesAnyOf(entry)
        ? Cause.of("in an entry that goes on after a space, as with a definition", firstWords)
        : Cause.of("in an entry that holds a slash, quotes or other symbols", TAKE_ALL);
  }

  private LeftOut leftOutBy(Cause cause) {
    boolean room = byCause.size() < MAX_CAUSES || byCause.containsKey(cause);
    return byCause.computeIfAbsent(room ? cause : OTHER_CAUSES, unused -> new LeftOut());
  }

  /** One sentence for each cause that kept words out of the list. */
  List<String> warnings(Dawg list) {
    List<String> warnings = new ArrayList<>();
    int few = Math.max(9, list.size() / 1000);
    byCause.forEach(
        (cause, left) -> {
          Map<String, Integer> suspects = left.suspects();
          Map<String, Integer> lost = Maps.filterKeys(suspects, word -> !has(list, word));
          if (suspects.size() == MAX_WORDS) {
            warnings.add(
                lost.isEmpty()
                    ? warning("words may have been", suspects, cause)
                    : warning("many words were", lost, cause));
          } else if (lost.size() > (cause.usual() ? few : 0)) {
            String count =
                lost.size() == 1 ? "1 word was" : Text.number(lost.size()) + " words were";
            warnings.add(warning(count, lost, cause));
          }
        });
    return warnings;
  }

  private static String warning(String howMany, Map<String, Integer> words, Cause cause) {
    Map.Entry<String, Integer> example = words.entrySet().iterator().next();
    return String.format(
        Locale.ROOT,
        "%s left out, such as %s on line %d, which is %s; to read them, %s",
        howMany,
        Text.quote(example.getKey()),
        example.getValue(),
        cause.where(),
        cause.wayOut());
  }

  private boolean has(Dawg list, String word) {
    byte[] codes = speller.spell(word);
    return codes != null && list.contains(codes);
  }

  /** The words that one cause left out, each with the line on which it first stood. */
  private final class LeftOut {
    private final Map<String, Integer> all = new LinkedHashMap<>();
    private final Map<String, Integer> inRuns = new LinkedHashMap<>();
    private final Map<String, Integer> sinceProse = new LinkedHashMap<>();
    private long listsOverProse;
    private long occurrences;
    private boolean mayBeLabels = true;

    void addList(int line, List<String> words) {
      listsOverProse++;
      occurrences += words.size();
      for (String word : words) {
        if (sinceProse.size() < MAX_WORDS && !sinceProse.containsKey(word) && isPlayable(word)) {
          keep(sinceProse, word, line);
          keep(all, word, line);
        }
      }
    }

    void addProse() {
      listsOverProse--;
      endRun();
    }

    Map<String, Integer> suspects() {
      endRun();
      boolean labels = mayBeLabels && all.size() <= MAX_LABELS && occurrences >= 2L * all.size();
      return listsOverProse > 0 && !labels ? all : inRuns;
    }

    private void endRun() {
      if (sinceProse.size() >= RUN) {
        sinceProse.forEach((word, line) -> keep(inRuns, word, line));
      }
      sinceProse.clear();
    }

    private boolean isPlayable(String word) {
      return word.length() > 1 && word.length() <= Limits.LETTERS && speller.spell(word) != null;
    }

    private void keep(Map<String, Integer> words, String word, int line) {
      if (words.size() < MAX_WORDS) {
        words.putIfAbsent(word, line);
      }
    }
  }
}
