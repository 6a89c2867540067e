package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A mutable square window on the grid, whose tiles come from a {@link Rack} and go back to it. A
 * cell is one number, and a direction is the step from one cell to the next. A layout is an array
 * of tiles, each packed into one int with its cell.
 */
final class Board {
  static final int ACROSS = 1;

  /** From the centre, a hand of up to this many tiles cannot reach the edge. */
  static final int MAX_REACH = 200;

  private static final byte EMPTY = -1;
  private static final int TILE_BITS = 7;

  private final Rack rack;
  private final Alphabet alphabet;
  private final int side;
  private final Cell corner;
  private final byte[] tiles;

  /**
   * For each cell, how many times it has been fenced, which means marked to stay empty. The border
   * is always fenced.
   */
  private final byte[] fences;

  /** The cells with tiles, oldest first. */
  private final int[] filled;

  private int size;

  /** An empty board around a cell, or as near to it as the rules' bounds allow. */
  Board(Rack rack, Alphabet alphabet, Cell middle) {
    this.rack = rack;
    this.alphabet = alphabet;
    int reach = Math.min(rack.size(), MAX_REACH) + 2;
    side = 2 * reach + 1;
    corner = new Cell(firstLine(middle.row(), reach), firstLine(middle.column(), reach));
    tiles = new byte[side * side];
    fences = new byte[side * side];
    filled = new int[rack.size()];
    Arrays.fill(tiles, EMPTY);
    for (int i = 0; i < side; i++) {
      fences[i] = 1;
      fences[i * side] = 1;
      fences[i * side + side - 1] = 1;
      fences[side * (side - 1) + i] = 1;
    }
  }

  private static int firstLine(int middle, int reach) {
    int furthest = TakeTwo.MAX_COORDINATE + 1 - reach;
    return Math.max(-furthest, Math.min(furthest, middle)) - reach;
  }

  Rack rack() {
    return rack;
  }

  int area() {
    return tiles.length;
  }

  int centre() {
    return tiles.length / 2;
  }

  int down() {
    return side;
  }

  /** The other direction. */
  int turn(int step) {
    return ACROSS + side - step;
  }

  int size() {
    return size;
  }

  /** The cell of one of the tiles, counted from the oldest. */
  int cell(int index) {
    return filled[index];
  }

  boolean has(int cell) {
    return tiles[cell] != EMPTY;
  }

  int tile(int cell) {
    return tiles[cell];
  }

  int letter(int cell) {
    return Rack.letterOf(tiles[cell]);
  }

  /** Whether there is a tile just before or after a cell. */
  boolean touches(int cell, int step) {
    return has(cell - step) || has(cell + step);
  }

  /** The first cell of the tiles just before a cell, or that cell if there are none. */
  int startOf(int cell, int step) {
    int start = cell;
    while (has(start - step)) {
      start -= step;
    }
    return start;
  }

  /** The number of consecutive tiles that start at a cell. */
  int lengthFrom(int start, int step) {
    int length = 0;
    while (has(start + length * step)) {
      length++;
    }
    return length;
  }

  /** Walks the trie from a node along the run at a cell. It gives the last node, or NONE. */
  int follow(Trie trie, int from, int start, int step) {
    int node = from;
    for (int cell = start; node != Trie.NONE && has(cell); cell += step) {
      node = trie.child(node, letter(cell));
    }
    return node;
  }

  boolean isFenced(int cell) {
    return fences[cell] != 0;
  }

  void fence(int cell) {
    fences[cell]++;
  }

  void unfence(int cell) {
    fences[cell]--;
  }

  void put(int cell, int tile) {
    tiles[cell] = (byte) tile;
    filled[size++] = cell;
    rack.remove(tile);
  }

  /** Lifts the newest tile. */
  void undo() {
    int cell = filled[--size];
    rack.add(tiles[cell]);
    tiles[cell] = EMPTY;
  }

  void lift(int cell) {
    int index = size - 1;
    while (filled[index] != cell) {
      index--;
    }
    filled[index] = filled[size - 1];
    filled[size - 1] = cell;
    undo();
  }

  void clear() {
    while (size > 0) {
      undo();
    }
  }

  int[] layout() {
    return layoutSince(0);
  }

  /** The layout of all but the oldest {@code count} tiles. */
  int[] layoutSince(int count) {
    int[] layout = new int[size - count];
    for (int i = count; i < size; i++) {
      layout[i - count] = pack(filled[i], tiles[filled[i]]);
    }
    return layout;
  }

  /** The tiles of a grid that lie within this window. */
  int[] layoutOf(Crossword grid) {
    IntStream.Builder layout = IntStream.builder();
    grid.tiles()
        .forEach(
            (cell, tile) -> {
              long row = (long) cell.row() - corner.row();
              long column = (long) cell.column() - corner.column();
              if (Math.min(row, column) > 0 && Math.max(row, column) < side - 1) {
                layout.add(pack((int) (row * side + column), Rack.encode(tile)));
              }
            });
    return layout.build().toArray();
  }

  void add(int[] layout) {
    for (int packed : layout) {
      put(packed >> TILE_BITS, packed & ((1 << TILE_BITS) - 1));
    }
  }

  void restore(int[] layout) {
    clear();
    add(layout);
  }

  /** How many tiles of a layout are on the board, in the same cells. */
  int countInPlace(int[] layout) {
    int count = 0;
    for (int packed : layout) {
      int cell = packed >> TILE_BITS;
      count += has(cell) && pack(cell, tiles[cell]) == packed ? 1 : 0;
    }
    return count;
  }

  Crossword toCrossword(int[] layout) {
    Map<Cell, Tile> grid = new HashMap<>();
    for (int packed : layout) {
      int cell = packed >> TILE_BITS;
      Tile tile = Rack.decode(packed & ((1 << TILE_BITS) - 1), alphabet);
      grid.put(corner.plus(cell / side, cell % side), tile);
    }
    return Crossword.of(grid);
  }

  private static int pack(int cell, int tile) {
    return cell << TILE_BITS | tile;
  }
}
