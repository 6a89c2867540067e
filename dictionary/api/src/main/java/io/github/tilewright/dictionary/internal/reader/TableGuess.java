package io.github.tilewright.dictionary.internal.reader;

import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Looks for a table with one separator, and for its column of words. */
final class TableGuess {
  private static final int MAX_HEADER_ROW = 40;
  private static final int MAX_COLUMNS = 256;
  private static final Splitter HEADING_WORDS = Splitter.on(CharMatcher.anyOf(" _-()"));

  private final Sample sample;
  private final char separator;
  private final Tally tally;
  private final Map<Line, Csv> rows;

  TableGuess(Sample sample, char separator, Tally tally) {
    this.sample = sample;
    this.separator = separator;
    this.tally = tally;
    this.rows = Maps.toMap(sample.lines(), line -> Csv.split(line.raw(), separator));
  }

  /** The table that the options say is there. */
  static Layout insist(Sample sample, ReadOptions options, Tally tally) throws WordListException {
    char separator = options.separator().orElseGet(() -> commonestSeparator(sample));
    TableGuess guess = new TableGuess(sample, separator, tally);
    if (options.column().isPresent()) {
      return guess.inColumn(options.column().get());
    }
    Optional<Layout> table = guess.withHeader();
    table = table.isPresent() ? table : guess.withoutHeader();
    return table.orElseGet(() -> guess.headless(0));
  }

  /** The separator that most lines hold, or else a space. */
  static char commonestSeparator(Sample sample) {
    char best = ' ';
    int most = 0;
    for (char separator : Csv.SEPARATORS.toCharArray()) {
      int count = sample.count(line -> Csv.split(line.text(), separator).cells().size() > 1);
      if (count > most) {
        best = separator;
        most = count;
      }
    }
    return best;
  }

  /** A table whose header names the column of words. */
  Optional<Layout> withHeader() throws WordListException {
    Optional<Layout> table = withHeader(Shapes::isWordHeading);
    return table.isPresent() ? table : withHeader(TableGuess::mentionsWords);
  }

  private Optional<Layout> withHeader(Predicate<String> namesWords) throws WordListException {
    int last = Math.min(sample.guessTitles() ? MAX_HEADER_ROW : 1, sample.size() - 1);
    for (int index = 0; index < last; index++) {
      Csv header = row(sample.lines().get(index));
      Sample body = sample.from(index + 1);
      if (header.width() < 2 || header.cells().stream().anyMatch(Shapes::isNumber)) {
        continue;
      }
      List<Integer> named =
          columns(header, c -> namesWords.test(header.cell(c)) && holdsSomeWords(body, c));
      if (!named.isEmpty() && isBelowTitlesOnly(index, named.get(0)) && !isOutgrown(header, body)) {
        return Optional.of(headed(index, only(named, sample.from(index))));
      }
    }
    return Optional.empty();
  }

  /** A table in which one column alone looks like words. */
  Optional<Layout> withoutHeader() throws WordListException {
    Predicate<Line> split = line -> row(line).cells().size() > 1;
    Sample body = sample.below(split);
    if (!body.most(split) || 2 * body.size() < sample.size()) {
      return Optional.empty();
    }
    Csv widest = Collections.max(body.map(this::row), Comparator.comparingInt(Csv::width));
    List<Integer> wordy = columns(widest, c -> body.most(line -> Shapes.isWord(cell(line, c))));
    if (wordy.isEmpty() || (separator == ',' && isSentenceFirst(body))) {
      return Optional.empty();
    }
    // Prefer columns of mostly different words, which rules out parts of speech. Then prefer a
    // first column in capitals, as tournament lists have.
    wordy = narrow(wordy, c -> 2 * new HashSet<>(column(body, c)).size() > body.size());
    wordy = narrow(wordy, c -> c == 0 && column(body, c).stream().allMatch(Shapes::isUpperCase));
    int column = only(wordy, body);
    // A tournament list is read line by line, not as CSV, since its quotes need not be closed.
    boolean tournament =
        separator == '\t'
            && column == 0
            && body.most(
                line ->
                    Shapes.isUpperCase(cell(line, 0))
                        && Shapes.hasSmallLetter(cell(line, 1))
                        && row(line).width() == 2);
    return Optional.of(tournament ? LineLayout.definitions(body, tally) : headless(column));
  }

  private Layout inColumn(String wanted) throws WordListException {
    Integer number = Ints.tryParse(wanted);
    if (number != null) {
      return startsWithHeader(number) ? headed(0, number - 1) : headless(number - 1);
    }
    for (int index = 0; index < Math.min(MAX_HEADER_ROW, sample.size()); index++) {
      Csv header = row(sample.lines().get(index));
      List<Integer> named = columns(header, c -> header.cell(c).equalsIgnoreCase(wanted));
      if (!named.isEmpty()) {
        return headed(index, only(named, sample.from(index)));
      }
    }
    throw new WordListException("no column is headed " + Text.quote(wanted));
  }

  private boolean startsWithHeader(int width) {
    if (!sample.guessTitles() || sample.size() < 2) {
      return false;
    }
    List<String> cells = row(sample.first()).cells();
    return cells.size() >= width
        && cells.stream().anyMatch(Shapes::isWordHeading)
        && cells.stream().noneMatch(Shapes::isNumber);
  }

  private Layout headed(int index, int column) {
    Line header = sample.lines().get(index);
    return new TableLayout(header.number(), separator, column, row(header).cells());
  }

  private Layout headless(int column) {
    Sample top = sample.below(line -> Shapes.isWord(cell(line, column)));
    Sample body = top;
    if (top.guessTitles() && top.size() > 1) {
      // Skip a header, which has words where the rows have numbers, and a title, which has one
      // cell.
      Sample rest = top.from(1);
      List<Integer> numeric =
          columns(row(rest.lines().get(rest.size() / 2)), c -> rest.most(l -> isNumber(l, c)));
      boolean filled = rest.most(line -> row(line).width() > column + 1);
      body =
          top.below(
              line ->
                  (numeric.isEmpty() || numeric.stream().anyMatch(c -> isNumberOrEmpty(line, c)))
                      && (!filled || row(line).cells().size() > 1));
    }
    body = Headings.drop(body, line -> cell(line, column), /* annotated= */ true, tally);
    return new TableLayout(body.firstNumber(), separator, column, ImmutableList.of());
  }

  private int only(List<Integer> columns, Sample body) throws WordListException {
    if (columns.size() > 1) {
      throw new WordListException(
          body.firstNumber(),
          "columns "
              + (columns.get(0) + 1)
              + " and "
              + (columns.get(1) + 1)
              + " could both hold the words, as in "
              + Text.quote(body.first().text())
              + ". Set the column option, or set the form option to inline to take every cell"
              + (separator == '\t' && columns.get(0) == 0
                  ? ", or to definitions if a definition follows each word"
                  : ""));
    }
    return columns.get(0);
  }

  /**
   * Whether only titles stand above a row. If entries do, its "word" is an entry, not a heading.
   */
  private boolean isBelowTitlesOnly(int index, int column) {
    int width = row(sample.lines().get(index)).width();
    return sample.lines().stream()
        .limit(index)
        .noneMatch(line -> row(line).width() >= width && Shapes.isWord(cell(line, column)));
  }

  /** Whether most rows have words well past a header's last column, so that it is no header. */
  private boolean isOutgrown(Csv header, Sample body) {
    return body.most(
        line ->
            row(line).width() > header.width() + 1 && Shapes.isWord(cell(line, header.width())));
  }

  /** Whether the commas belong to definitions: "CAT a pet, furry". */
  private boolean isSentenceFirst(Sample body) {
    return body.most(line -> cell(line, 0).contains(" ") && line.text().contains(", "));
  }

  private boolean holdsSomeWords(Sample body, int column) {
    return 4 * body.count(line -> row(line).cells().size() > 1 && Shapes.isWord(cell(line, column)))
        >= body.size();
  }

  private static boolean mentionsWords(String heading) {
    List<String> words = HEADING_WORDS.omitEmptyStrings().splitToList(heading);
    return words.size() == 2 && words.stream().anyMatch(Shapes::isWordHeading);
  }

  private boolean isNumber(Line line, int column) {
    return Shapes.isNumber(cell(line, column));
  }

  private boolean isNumberOrEmpty(Line line, int column) {
    return isNumber(line, column) || cell(line, column).isEmpty();
  }

  private static List<Integer> columns(Csv row, IntPredicate test) {
    return IntStream.range(0, Math.min(row.width(), MAX_COLUMNS))
        .filter(test)
        .boxed()
        .collect(toList());
  }

  private static List<Integer> narrow(List<Integer> columns, Predicate<Integer> test) {
    List<Integer> passing = columns.stream().filter(test).collect(toList());
    return passing.isEmpty() ? columns : passing;
  }

  private List<String> column(Sample body, int column) {
    return body.map(line -> cell(line, column));
  }

  private String cell(Line line, int column) {
    return row(line).cell(column);
  }

  private Csv row(Line line) {
    return Objects.requireNonNull(rows.get(line));
  }
}
