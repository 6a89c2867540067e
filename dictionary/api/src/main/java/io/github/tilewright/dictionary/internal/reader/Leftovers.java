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
 * Keeps a wrong guess from losing words in silence. It is shown all the text that did not become a
 * word, anywhere in the file, and warns of the words in it that the finished list lacks.
 *
 * <p>Prose needs no warning, nor do a few labels that keep recurring, such as "noun".
 */
final class Leftovers {
  static final String TAKE_ALL = "set the form option to all";
  static final String CHOOSE_COLUMN = "set the column option, or " + TAKE_ALL;

  /** So many words with no prose between them are a list, even among definitions. */
  private static final int RUN = 30;

  private static final int MAX_LABELS = 20;

  /** These two bound the memory, whatever the file. */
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
   * @param usual whether a few need no warning
   */
  record Cause(String where, String wayOut, boolean usual) {
    static Cause of(String where, String wayOut) {
      return new Cause(where, wayOut, false);
    }

    /** For text of which every sound file has a little, such as phrases or the keys of JSON. */
    static Cause mostlyNotWords(String where, String wayOut) {
      return new Cause(where, wayOut, true);
    }
  }

  private final Speller speller;
  private final Map<Cause, Heap> heaps = new LinkedHashMap<>();

  Leftovers(Speller speller) {
    this.speller = speller;
  }

  /** Text that was not read as an entry: another cell, a definition, another string. */
  void beside(Cause cause, int line, String text) {
    String bare = OPENS_NOTE.matchesAnyOf(text) ? NOTE.matcher(text).replaceAll(",") : text;
    List<String> words = Shapes.wordsIn(bare);
    if (Shapes.isProse(bare, words)) {
      heapOf(cause).addProse();
    } else if (!words.isEmpty()) {
      heapOf(cause).addList(line, words);
    }
  }

  /** An entry that was skipped whole. It hides no word if it is one, as "cat's" is. */
  void skipped(int line, String entry) {
    if (!Shapes.isWord(entry)) {
      skipped(causeOfSkipping(entry), line, entry);
    }
  }

  /** Text that stands where an entry should. Even if it is prose, its first word may be one. */
  void skipped(Cause cause, int line, String text) {
    List<String> words = Shapes.wordsIn(text);
    Heap heap = heapOf(cause);
    heap.mayBeLabels = false;
    heap.addList(line, Shapes.isProse(text, words) ? words.subList(0, 1) : words);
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

  private Heap heapOf(Cause cause) {
    boolean room = heaps.size() < MAX_CAUSES || heaps.containsKey(cause);
    return heaps.computeIfAbsent(room ? cause : OTHER_CAUSES, unused -> new Heap());
  }

  /** One sentence for each cause that kept words out of the list. */
  List<String> warnings(Dawg list) {
    List<String> warnings = new ArrayList<>();
    int few = Math.max(9, list.size() / 1000);
    heaps.forEach(
        (cause, heap) -> {
          Map<String, Integer> suspects = heap.suspects();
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

  /** What one cause left out. Each map gives the line on which a word first stood. */
  private final class Heap {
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
