package io.github.tilewright.scoring;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tile set from Macondo's {@code letter,count,value,is_vowel}, MAGPIE's {@code
 * upper,lower,count,value,is_vowel} or Quackle's {@code upper lower value count is_vowel}. A
 * header, where there is one, may move the columns about. Quackle's files are known by their
 * extension, or else by their line for the blank.
 */
final class TileSetCsv {
  private static final int MAX_MEGABYTES = 1;
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(Csv.SEPARATORS);
  private static final Pattern WHOLE_NUMBER = Pattern.compile("([0-9]{1,9})([.,]0+)?");

  /** A code fence, or a comment; but not a spreadsheet's #N/A or #REF! where a letter was. */
  private static final Pattern NO_ROW = Pattern.compile("```|#(?!N/A|[A-Z/0]+[!?])");

  private static final Pattern TILE_LIKE = Pattern.compile("(?i)\\D{1,2}|\\[.*]|blank");

  /** Quackle's line for the blank, which has no second form and gives its value first. */
  private static final Pattern QUACKLE_BLANK = Pattern.compile("blank\\s++0\\s++[0-9]++");

  /** Quackle may put a letter between bars, which are no separators there. */
  private static final Pattern BETWEEN_BARS = Pattern.compile("^\\|([^|\\s]++)\\|");

  /** A cell that holds only a space, in quotes or not. */
  private static final Pattern SPACE_CELL =
      Pattern.compile("(?<![^\t;|,])(\"?)[ \u00a0]\\1(?![^\t;|,])");

  private static final Columns QUACKLE_BLANK_COLUMNS = new Columns(0, 2, 1, 3);

  /**
   * The sets whose order a file with the same letters takes. Later sets are left out, because the
   * lists that users have packed, and their KWG files, are in the order of their own tile files.
   */
  private static final ImmutableList<String> LEND_THEIR_ORDER =
      ImmutableList.of(
          "english", "german", "spanish", "polish", "catalan", "italian", "portuguese", "turkish");

  private final TileSet.Builder builder;
  private final boolean quackle;
  private final Consumer<String> warnings;
  private @Nullable Row header;
  private @Nullable Columns columns;
  private boolean hasBlanks;
  private int rows;
  private long tiles;
  private long values;
  private long points;

  /** One line that is not empty. */
  private record Row(int number, String text, List<String> cells) {
    boolean isComment() {
      return NO_ROW.matcher(text).lookingAt();
    }

    boolean isSeparated() {
      return SEPARATOR.matchesAnyOf(text);
    }

    boolean isQuackleBlank() {
      return QUACKLE_BLANK.matcher(text).matches();
    }

    boolean hasBothCases() {
      return cells.size() > 3 && cell(0).equalsIgnoreCase(cell(1));
    }

    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    String describe() {
      return "line " + number + ", " + Text.quote(text) + ",";
    }
  }

  /** Where a row's cells are, from 0, and how many cells it must have. */
  private record Columns(int letter, int count, int value, int width) {}

  private TileSetCsv(String name, boolean quackle, Consumer<String> warnings) {
    this.builder = TileSet.builder(name);
    this.quackle = quackle;
    this.warnings = warnings;
  }

  static TileSet read(String name, InputStream in, Consumer<String> warnings) throws IOException {
    List<Row> rows = new ArrayList<>();
    boolean named = Ascii.toLowerCase(name).endsWith(".quackle_alphabet");
    int number = 0;
    for (String line : TextFile.lines(TextFile.read(in, MAX_MEGABYTES, TileSetCsv::fault))) {
      String text = Text.trim(line);
      String bare = named ? BETWEEN_BARS.matcher(line).replaceFirst("$1") : line;
      rows.add(new Row(++number, text, cellsOf(Text.trim(withSpaceAsBlank(bare)))));
    }
    rows.removeIf(row -> row.cells().isEmpty());
    boolean quackle =
        named
            || (rows.stream().anyMatch(Row::isQuackleBlank)
                && rows.stream().anyMatch(Row::hasBothCases));
    TileSetCsv csv = new TileSetCsv(name, quackle, warnings);
    int last = rows.stream().filter(row -> !row.isComment()).mapToInt(Row::number).max().orElse(0);
    for (Row row : rows) {
      try {
        csv.take(row, row.number() == last);
      } catch (IllegalArgumentException e) {
        throw fault(row.number(), e.getMessage() + ", in " + Text.quote(row.text()));
      }
    }
    checkArgument(csv.rows > 0, "the file holds no tiles; each row is letter,count,value");
    return inBuiltInOrder(csv.builder.build());
  }

  private void take(Row row, boolean last) {
    if (isHeader(row)) {
      header = row;
      columns = null;
    } else if (quackle && isBlank(row.cell(0)) && isNumber(row.cell(1))) {
      addTile(row.cells(), QUACKLE_BLANK_COLUMNS);
    } else if (!row.isComment() && (rows > 0 || looksLikeTile(row))) {
      Columns at = columns != null ? columns : columnsOf(row);
      columns = at;
      if (!isTotal(row, at, last)) {
        addTile(row.cells(), at);
      }
    } else if (rows == 0 && mayBeHeader(row) && (header == null || !isHeader(header))) {
      header = row;
    }
  }

  private void addTile(List<String> cells, Columns at) {
    checkArgument(
        cells.size() >= at.width(), "a row has %s cells, not %s", at.width(), cells.size());
    String letter = cells.get(at.letter());
    int count = wholeNumber("count", cells.get(at.count()));
    int value = wholeNumber("value", cells.get(at.value()));
    if (isBlank(letter)) {
      checkArgument(!hasBlanks, "the blank is listed twice");
      checkArgument(value == 0, "a blank is worth 0, not %s", value);
      builder.blanks(count);
      hasBlanks = true;
    } else {
      builder.letter(letter, count, value);
    }
    rows++;
    tiles += count;
    values += value;
    points += (long) count * value;
  }

  /** Whether a row is the total of the others. One with a short name is kept, with a warning. */
  private boolean isTotal(Row row, Columns at, boolean last) {
    String name = row.cell(at.letter());
    String value = row.cell(at.value());
    boolean addsUp =
        isNumber(row.cell(at.count()), tiles)
            && (value.isEmpty() || isNumber(value, values) || isNumber(value, points));
    if (rows < 2 || !((last && addsUp) || Heading.TOTAL.isIn(name))) {
      return false;
    }
    boolean total = !TILE_LIKE.matcher(name).matches();
    warnings.accept(
        row.describe()
            + (total
                ? " was taken for the total of the other rows, and is not a tile"
                : " adds up the other rows, but was read as a tile; if it is a total, delete it"));
    return total;
  }

  /**
   * A row with separators needs one known heading. Any other needs all three, or it may be a title.
   */
  private static boolean isHeader(Row row) {
    if (row.isComment() || !mayBeHeader(row)) {
      return false;
    }
    boolean count = Heading.COUNT.columnIn(row.cells()) >= 0;
    boolean value = Heading.VALUE.columnIn(row.cells()) >= 0;
    return row.isSeparated()
        ? count || value
        : count && value && row.cells().size() < 6 && Heading.LETTER.isIn(row.cell(0));
  }

  /** A comment counts only if it puts the value before the count. It then brings a warning. */
  private static boolean mayBeHeader(Row row) {
    if (row.cells().size() < 3 || row.cells().stream().anyMatch(TileSetCsv::isNumber)) {
      return false;
    }
    int value = Heading.VALUE.columnIn(row.cells());
    return !row.isComment() || (value >= 0 && value < Heading.COUNT.columnIn(row.cells()));
  }

  /** Finds the columns from the header and the first row, and warns if the header left a doubt. */
  private Columns columnsOf(Row first) {
    Row above = header;
    if (above == null) {
      return unheaded(first);
    }
    boolean headed = isHeader(above);
    Columns at = headed ? headed(above.cells(), first) : unheaded(first);
    boolean understood =
        headed
            ? Heading.COUNT.isIn(above.cell(at.count()))
                && Heading.VALUE.isIn(above.cell(at.value()))
            : above.isSeparated() != first.isSeparated() || at.value() < at.count();
    if (!understood) {
      warnings.accept(
          String.format(
              Locale.ROOT,
              "%s was not understood as a header, so the count of %s was read as %s and its value as"
                  + " %s; if that is wrong, head the columns letter, count and value",
              above.describe(),
              Text.excerpt(first.cell(at.letter())),
              Text.excerpt(first.cell(at.count())),
              Text.excerpt(first.cell(at.value()))));
    }
    return at;
  }

  private static Columns headed(List<String> header, Row first) {
    int letter = Math.max(0, Heading.LETTER.columnIn(header));
    int count = Heading.COUNT.columnIn(header);
    int value = Heading.VALUE.columnIn(header);
    count = count < 0 ? otherNumberIn(first, value) : count;
    value = value < 0 ? otherNumberIn(first, count) : value;
    return new Columns(letter, count, value, Ints.max(letter, count, value) + 1);
  }

  private static int otherNumberIn(Row row, int known) {
    return IntStream.range(0, row.cells().size())
        .filter(column -> column != known && isNumber(row.cell(column)))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("a row needs both a count and a value"));
  }

  private Columns unheaded(Row first) {
    int number = quackle || first.hasBothCases() ? 2 : 1;
    // Every row must be as wide as the first, or one that lost a cell would have its vowel flag
    // read as its value.
    int width = Ints.constrainToRange(first.cells().size(), 3, number + 3);
    return quackle
        ? new Columns(0, number + 1, number, width)
        : new Columns(0, number, number + 1, width);
  }

  /** Whether a line is the first row, sound or not, rather than a title. */
  private static boolean looksLikeTile(Row row) {
    boolean numbered = isNumber(row.cell(1)) || isNumber(row.cell(2));
    return row.isSeparated()
        ? row.cell(0).length() == 1 || (numbered && row.cells().size() > 2)
        : numbered && TILE_LIKE.matcher(row.cell(0)).matches();
  }

  /** Writes ? for a cell that holds only a space, in a row that names no other tile. */
  private static String withSpaceAsBlank(String line) {
    List<String> filled = new ArrayList<>(cellsOf(Text.trim(line)));
    filled.removeIf(String::isEmpty);
    return filled.size() > 1 && filled.stream().allMatch(TileSetCsv::isNumber)
        ? SPACE_CELL.matcher(line).replaceAll("?")
        : line;
  }

  /** The cells from the first to the last that holds something, under the likeliest separator. */
  private static List<String> cellsOf(String line) {
    Csv row =
        Lists.charactersOf(Csv.SEPARATORS).stream()
            .map(separator -> Csv.split(line, separator))
            .filter(split -> split.cells().size() > 1)
            .findFirst()
            .orElseGet(() -> Csv.split(line, ' '));
    int first = Iterables.indexOf(row.cells(), cell -> !cell.isEmpty());
    return first < 0 ? ImmutableList.of() : row.cells().subList(first, row.width());
  }

  /** Sorts the letters as a built-in set does, so that word lists in that set's alphabet fit. */
  private static TileSet inBuiltInOrder(TileSet set) {
    Map<String, Letter> letters = Maps.uniqueIndex(set.alphabet().letters(), Letter::text);
    for (String name : LEND_THEIR_ORDER) {
      List<String> order = Lists.transform(TileSet.named(name).alphabet().letters(), Letter::text);
      if (letters.keySet().equals(ImmutableSet.copyOf(order))) {
        TileSet.Builder sorted = TileSet.builder(set.name()).blanks(set.count(Tile.blank()));
        for (String text : order) {
          Letter letter = Objects.requireNonNull(letters.get(text));
          sorted.letter(text, set.count(Tile.of(letter)), set.value(letter));
        }
        return sorted.build();
      }
    }
    return set;
  }

  private static boolean isBlank(String cell) {
    return cell.equals("_") || Heading.BLANK.isIn(cell);
  }

  private static boolean isNumber(String cell, long number) {
    Matcher whole = WHOLE_NUMBER.matcher(cell);
    return whole.matches() && Long.parseLong(whole.group(1)) == number;
  }

  private static boolean isNumber(String cell) {
    return WHOLE_NUMBER.matcher(cell).matches();
  }

  private static int wholeNumber(String what, String cell) {
    Matcher number = WHOLE_NUMBER.matcher(cell);
    // Is 1.000 one, or a thousand?
    checkArgument(
        number.matches() && Strings.nullToEmpty(number.group(2)).length() != 4,
        "the %s %s is not a whole number",
        what,
        Text.quote(cell));
    return Integer.parseInt(number.group(1));
  }

  private static IllegalArgumentException fault(int line, String cause) {
    return new IllegalArgumentException("line " + line + ": " + cause);
  }
}
