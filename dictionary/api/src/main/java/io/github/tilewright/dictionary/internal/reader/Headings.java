package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.WordListException;
import java.util.List;
import java.util.function.Function;

/**
 * Finds a heading that has the shape of an entry, such as "Word" above a column of words. The signs
 * of a heading are its text, an empty line below it, a different case, and being out of order. The
 * line is dropped if it is underlined or certain pairs of signs occur. With weaker evidence it is
 * kept, usually with a warning.
 */
final class Headings {
  private static final int MAX_BLOCK = 5;
  private static final CharMatcher RULE = CharMatcher.anyOf("=-_ ");
  private static final Splitter CELLS =
      Splitter.on(CharMatcher.anyOf(Csv.SEPARATORS + "\"")).trimResults().omitEmptyStrings();

  private Headings() {}

  /**
   * The lines below any such heading.
   *
   * @param annotated whether lines hold more than their entry, so that a title's first word looks
   *     like one
   */
  static Sample drop(
      Sample sample, Function<Line, String> entryOf, boolean annotated, Tally tally) {
    if (!sample.guessTitles() || sample.size() < 2) {
      return sample;
    }
    List<String> entries = sample.map(entryOf);
    int block = 1 + Iterables.indexOf(sample.lines(), Line::gapAfter);
    if (block > 0 && block <= MAX_BLOCK && standApart(entries, block)) {
      return dropped(sample, block, tally);
    }
    List<String> rest = entries.subList(1, entries.size());
    boolean named = Shapes.isWordHeading(entries.get(0));
    boolean gap = block == 1 && sample.count(Line::gapAfter) <= 2;
    boolean odd = standApart(entries, 1);
    boolean unsorted =
        Shapes.areSorted(rest) && Shapes.key(entries.get(0)).compareTo(Shapes.key(rest.get(0))) > 0;
    String second = sample.lines().get(1).text();
    if ((second.length() > 2 && RULE.matchesAllOf(second))
        || (named && (gap || odd || unsorted))
        || (annotated && ((odd && unsorted) || (gap && unsorted)))) {
      return dropped(sample, 1, tally);
    }
    if (Shapes.isWord(entries.get(0)) && (named || gap || odd || (annotated && unsorted))) {
      tally.warn(
          describe(sample.first()) + " was read as a word; if it is a title, set skip-lines");
    }
    return sample;
  }

  /** Reports the lines above the first entry, with a warning if they could be entries too. */
  static void account(List<Line> above, Layout layout, Tally tally) throws WordListException {
    if (above.isEmpty()) {
      return;
    }
    Line last = above.get(above.size() - 1);
    boolean phrases =
        !last.gapAfter() && above.stream().allMatch(line -> isPhrase(layout.entryIn(line.text())));
    for (Line line : above) {
      if (phrases) {
        tally.add(line.number(), layout.entryIn(line.text()));
      } else {
        tally.skip(Reason.TITLE, line.number(), line.text());
      }
    }
    if (phrases || Markup.endsHeader(last)) {
      return;
    }
    if (above.size() > MAX_BLOCK) {
      tally.warn(
          "the first "
              + last.number()
              + " lines were taken for a title; to keep them, set skip-lines to 0");
    } else {
      above.stream()
          .filter(Headings::isOnlyWords)
          .limit(1)
          .forEach(line -> warnOfTitle(line, tally));
    }
  }

  private static boolean isPhrase(String entry) {
    return Shapes.SPACE.matchesAnyOf(entry) && Shapes.isPhrase(entry);
  }

  private static boolean isOnlyWords(Line line) {
    return Iterables.all(CELLS.split(line.text()), Shapes::isWord);
  }

  /** Whether the entries below are all in one case, and none of the top ones is. */
  private static boolean standApart(List<String> entries, int top) {
    List<String> above = entries.subList(0, top);
    List<String> below = entries.subList(top, entries.size());
    return below.size() > top
        && ((below.stream().allMatch(Shapes::isUpperCase)
                && above.stream().noneMatch(Shapes::isUpperCase))
            || (below.stream().noneMatch(Shapes::hasCapital)
                && above.stream().allMatch(Shapes::hasCapital)));
  }

  private static Sample dropped(Sample sample, int count, Tally tally) {
    warnOfTitle(sample.first(), tally);
    return sample.from(count);
  }

  private static void warnOfTitle(Line line, Tally tally) {
    tally.warn(describe(line) + " was taken for a title; to keep it, set skip-lines to 0");
  }

  private static String describe(Line line) {
    return "line " + line.number() + ", " + Text.quote(line.text()) + ",";
  }
}
