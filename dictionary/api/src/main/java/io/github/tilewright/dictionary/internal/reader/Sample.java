package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The top of a file, from which its layout is guessed.
 *
 * @param lines without empty ones and comments
 * @param guessTitles false once the user has said where the title ends
 */
record Sample(List<Line> lines, boolean guessTitles) {
  private static final Splitter LINES = Splitter.onPattern("\r\n?|[\n\u0085\u2028]");
  private static final int MAX_LINES = 1000;
  private static final int MAX_TITLES = 40;
  private static final int LONG_LINE = 4096;

  /**
   * One line.
   *
   * @param raw with the tabs at its ends, which mark empty cells
   * @param text trimmed
   * @param gapAfter whether an empty line follows
   */
  record Line(int number, String raw, String text, boolean gapAfter) {}

  static Sample of(String text, int firstNumber, boolean cutShort, boolean guessTitles) {
    List<Line> lines = new ArrayList<>();
    List<String> all = LINES.splitToList(text);
    for (int i = 0; i < all.size() && lines.size() < MAX_LINES; i++) {
      String raw = all.get(i);
      boolean last = i == all.size() - 1;
      String line = Text.trim(raw);
      boolean fragment = cutShort && last && line.length() < LONG_LINE;
      if (!Shapes.isNothing(line) && !fragment) {
        String next = last ? "#" : Text.trim(all.get(i + 1));
        lines.add(
            new Line(firstNumber + i, raw, line, Shapes.isNothing(next) && !next.startsWith("#")));
      }
    }
    return new Sample(lines, guessTitles);
  }

  int size() {
    return lines.size();
  }

  Line first() {
    return lines.get(0);
  }

  /** Where these lines start. Whatever stands above is a title. */
  int firstNumber() {
    return lines.isEmpty() ? 0 : first().number();
  }

  int count(Predicate<Line> test) {
    return (int) lines.stream().filter(test).count();
  }

  boolean most(Predicate<Line> test) {
    return 2 * count(test) > size();
  }

  <T> List<T> map(Function<Line, T> function) {
    return lines.stream().map(function).collect(Collectors.toList());
  }

  List<Line> above(int number) {
    return lines.subList(0, count(line -> line.number() < number));
  }

  Sample from(int index) {
    return new Sample(lines.subList(index, size()), guessTitles);
  }

  /**
   * Drops the lines above the first that passes the test, if they could be a title. Otherwise it
   * returns this sample.
   */
  Sample below(Predicate<Line> fits) {
    int titles = Iterables.indexOf(lines, fits::test);
    if (!guessTitles || titles <= 0 || titles > MAX_TITLES) {
      return this;
    }
    long words = lines.stream().limit(titles).filter(line -> Shapes.isWord(line.text())).count();
    return words <= 1 && words < size() - titles ? from(titles) : this;
  }
}
