package io.github.tilewright.core.crossword;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A grid as text, and back. */
final class GridText {
  private static final String EMPTY = "-";
  private static final int MAX_TILES = 10_000;

  /** A grid is one block while that takes no more cells than this for each tile, and some spare. */
  private static final int MAX_CELLS_PER_TILE = 12;

  private static final int SPARE_CELLS = 144;

  /** Any one piece of up to a usual set is one block too, though the best are thin diagonals. */
  private static final int WHOLE_SET = 102;

  private GridText() {}

  /**
   * One rectangle; or, for scattered tiles, a block for each stretch, so distance costs nothing.
   */
  static String write(ImmutableSortedMap<Cell, Tile> tiles) {
    if (tiles.isEmpty()) {
      return EMPTY;
    }
    int top = tiles.keySet().first().row();
    int left = tiles.keySet().stream().mapToInt(Cell::column).min().getAsInt();
    long height = 1L + tiles.keySet().last().row() - top;
    long width = 1L + tiles.keySet().stream().mapToInt(Cell::column).max().getAsInt() - left;
    boolean dense = (double) height * width <= MAX_CELLS_PER_TILE * tiles.size() + SPARE_CELLS;
    boolean couldBeOnePiece = tiles.size() <= WHOLE_SET && height + width <= tiles.size() + 1;
    if (!dense && !couldBeOnePiece) {
      return Text.join(" ", Lists.transform(Layout.stretches(tiles), GridText::write));
    }
    StringBuilder text = new StringBuilder().append(new Cell(top, left));
    for (int row = 0; row < height; row++) {
      text.append(row == 0 ? ' ' : '/');
      for (int column = 0; column < width; column++) {
        text.append(Objects.toString(tiles.get(new Cell(top + row, left + column)), "."));
      }
    }
    return text.toString();
  }

  static Map<Cell, Tile> read(Cursor line, Alphabet alphabet) {
    Map<Cell, Tile> tiles = new TreeMap<>();
    Cell origin = line.peek().contains(",") ? readCell(line) : new Cell(0, 0);
    readBlock(line, origin, alphabet, tiles);
    while (line.hasNext()) {
      readBlock(line, readCell(line), alphabet, tiles);
    }
    return tiles;
  }

  static Cell readCell(Cursor line) {
    String text = line.next("a cell");
    int comma = text.indexOf(',');
    Integer row = comma < 0 ? null : Ints.tryParse(text.substring(0, comma));
    Integer column = Ints.tryParse(text.substring(comma + 1));
    if (row == null || column == null) {
      throw line.unexpected("a cell as ROW,COL", text);
    }
    return new Cell(row, column);
  }

  private static void readBlock(
      Cursor line, Cell origin, Alphabet alphabet, Map<Cell, Tile> tiles) {
    String text = line.next("a grid");
    long row = origin.row();
    long column = origin.column();
    for (int at = 0, end; at < text.length() && !text.equals(EMPTY); at = end) {
      char first = text.charAt(at);
      end = at + 1;
      if (first == '/') {
        row++;
        column = origin.column();
      } else if (first == '.') {
        column++;
      } else {
        int start = first == '?' ? at + 1 : at;
        if (start == text.length() || "./?".indexOf(text.charAt(start)) >= 0) {
          throw line.fault(
              Phrase.of("bare-blank", "a blank on the grid needs its letter, as in ?P"));
        }
        end = Text.endOfTile(text, start);
        String face = text.substring(start, end);
        boolean blank = first == '?';
        for (Letter letter : lettersOf(face, line, alphabet)) {
          put(line, row, column++, blank ? Tile.blankAs(letter) : Tile.of(letter), tiles);
          blank = false;
        }
      }
    }
  }

  /** A letter with vowel signs may be several tiles. Anything else must be one. */
  private static List<Letter> lettersOf(String face, Cursor line, Alphabet alphabet) {
    boolean hasMarks = face.charAt(0) != '[' && face.codePointCount(0, face.length()) > 1;
    return hasMarks && alphabet.tryWord(face).isPresent()
        ? alphabet.sequence(face)
        : ImmutableList.of(line.letter(face, alphabet));
  }

  private static void put(Cursor line, long row, long column, Tile tile, Map<Cell, Tile> tiles) {
    if (Math.max(row, column) > Integer.MAX_VALUE) {
      throw line.fault(
          Phrase.of("out-of-bounds.far", "the cell {cell} is too far out")
              .with("cell", row + "," + column));
    }
    if (tiles.put(new Cell((int) row, (int) column), tile) != null) {
      throw line.fault(
          Phrase.of("cell-taken", "there are two tiles on {cell}")
              .with("cell", row + "," + column));
    }
    if (tiles.size() > MAX_TILES) {
      throw line.fault(
          Phrase.of("too-many-tiles", "the grid has more than the limit of {limit} tiles")
              .with("limit", MAX_TILES));
    }
  }
}
