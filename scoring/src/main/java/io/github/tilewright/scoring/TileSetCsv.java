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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tile set from Macondo's {@code letter,count,value,is_vowel} or MAGPIE's {@code
 * upper,lower,count,value,is_vowel}. A header, where there is one, may move the columns about.
 */
final class TileSetCsv {
  private static final int MAX_MEGABYTES = 1;
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(Csv.SEPARATORS);
  private static final Pattern LETTER =
      Pattern.compile("(?i)(letter|tile|upper|char(acter)?)s?([ _]?case)?");
  private static final Pattern COUNT =
      Pattern.compile("(?i)(count|quantity|qty|frequency|freq|amount|number|distribution)s?");
  private static final Pattern VALUE = Pattern.compile("(?i)(value|point|score|pt)s?");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("([0-9]{1,9})([.,]0+)?");

  /** A code fence, or a comment; but not a spreadsheet's #N/A or #REF! where a letter was. */
  private static final Pattern NO_ROW = Pattern.compile("```|#(?!N/A|[A-Z/0]+[!?])");

  private static final Pattern TILE_LIKE = Pattern.compile("(?i)\\D{1,2}|\\[.*]|blank");

  private final TileSet.Builder builder;
  private @Nullable Columns columns;
  private boolean hasTiles;
  private boolean hasBlanks;

  /** Where a row's cells are, from 0, and how many cells it must have. */
  private record Columns(int letter, int count, int value, int width) {}

  private TileSetCsv(String name) {
    builder = TileSet.builder(name);
  }

  static TileSet read(String name, InputStream in) throws IOException {
    TileSetCsv csv = new TileSetCsv(name);
    int number = 0;
    for (String line : TextFile.lines(TextFile.read(in, MAX_MEGABYTES, TileSetCsv::fault))) {
      number++;
      try {
        csv.take(Text.trim(line));
      } catch (IllegalArgumentException e) {
        throw fault(number, e.getMessage() + ", in " + Text.quote(line));
      }
    }
    checkArgument(csv.hasTiles, "the file holds no tiles; each row is letter,count,value");
    return inBuiltInOrder(csv.builder.build());
  }

  private void take(String line) {
    List<String> cells = cellsOf(line);
    if (cells.isEmpty() || NO_ROW.matcher(line).lookingAt()) {
      return;
    }
    boolean separated = SEPARATOR.matchesAnyOf(line);
    if (cells.size() > 2 && isHeader(cells, separated)) {
      columns = headed(cells);
    } else if (hasTiles || looksLikeTile(cells, separated)) {
      columns = columns != null ? columns : unheaded(cells);
      addTile(cells, columns);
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
    hasTiles = true;
  }

  /** One known heading makes a header of separated cells, but a title may mention points too. */
  private static boolean isHeader(List<String> cells, boolean separated) {
    boolean count = indexOf(cells, COUNT) >= 0;
    boolean value = indexOf(cells, VALUE) >= 0;
    return separated ? count || value : count && value && indexOf(cells, LETTER) == 0;
  }

  private static Columns headed(List<String> cells) {
    int letter = Math.max(0, indexOf(cells, LETTER));
    int count = indexOf(cells, COUNT);
    int value = indexOf(cells, VALUE);
    checkArgument(count >= 0 && value >= 0, "a header must name both count and value");
    return new Columns(letter, count, value, Ints.max(letter, count, value) + 1);
  }

  private static Columns unheaded(List<String> cells) {
    boolean magpie = cells.size() > 3 && cells.get(0).equalsIgnoreCase(cells.get(1));
    int count = magpie ? 2 : 1;
    // Where rows end in a vowel flag, one that lost a cell would pass the flag off as its value.
    return new Columns(0, count, count + 1, Ints.constrainToRange(cells.size(), 3, count + 3));
  }

  /** Whether a line is the first row, sound or not, rather than a title. */
  private static boolean looksLikeTile(List<String> cells, boolean separated) {
    boolean numbered = cells.stream().skip(1).limit(2).anyMatch(TileSetCsv::isNumber);
    return separated
        ? cells.get(0).length() == 1 || (numbered && cells.size() > 2)
        : numbered && TILE_LIKE.matcher(cells.get(0)).matches();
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

  /** Files list Ä or Ñ where they please, but a word list plays only with its own alphabet. */
  private static TileSet inBuiltInOrder(TileSet set) {
    Map<String, Letter> letters = Maps.uniqueIndex(set.alphabet().letters(), Letter::text);
    for (String name : TileSet.names()) {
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

  private static boolean isBlank(String letter) {
    return letter.equals("?") || Ascii.equalsIgnoreCase(letter, "blank");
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

  private static int indexOf(List<String> cells, Pattern heading) {
    return Iterables.indexOf(cells, cell -> heading.matcher(cell).matches());
  }

  private static IllegalArgumentException fault(int line, String cause) {
    return new IllegalArgumentException("line " + line + ": " + cause);
  }
}
