package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableSortedMap;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A grid as a game keeps it between moves, in one long for each tile. A {@link Crossword} would be
 * half of a live game's memory. Only a grid within bounds and of one alphabet may be packed.
 */
final class PackedGrid {
  static final PackedGrid EMPTY = new PackedGrid(Crossword.empty());

  private final Alphabet alphabet;

  /** Sixteen bits each: the row, the column, 1 for a blank, and the letter's index. */
  private final long[] tiles;

  /** Cached, so that the lexicon is asked once. Two threads may both compute it, harmlessly. */
  private @Nullable JudgedGrid judged;

  PackedGrid(Crossword grid) {
    alphabet =
        grid.isEmpty()
            ? Alphabet.english()
            : grid.tiles().values().iterator().next().letter().get().alphabet();
    tiles = new long[grid.size()];
    int size = 0;
    for (Map.Entry<Cell, Tile> tile : grid.tiles().entrySet()) {
      tiles[size++] = pack(tile.getKey(), tile.getValue());
    }
  }

  /** The cache need not name the rules, since a grid belongs to one game. */
  JudgedGrid judged(TakeTwo rules) {
    JudgedGrid known = judged;
    if (known == null) {
      known = JudgedGrid.of(unpack(), rules);
      judged = known;
    }
    return known;
  }

  private static long pack(Cell cell, Tile tile) {
    long place = ((long) cell.row() << 48) | ((cell.column() & 0xFFFFL) << 32);
    return place | (tile.isBlank() ? 1 << 16 : 0) | tile.letter().get().index();
  }

  Crossword unpack() {
    List<Letter> letters = alphabet.letters();
    ImmutableSortedMap.Builder<Cell, Tile> grid = ImmutableSortedMap.naturalOrder();
    for (long packed : tiles) {
      Letter letter = letters.get((short) packed);
      boolean blank = (short) (packed >> 16) == 1;
      grid.put(
          new Cell((short) (packed >> 48), (short) (packed >> 32)),
          blank ? Tile.blankAs(letter) : Tile.of(letter));
    }
    return Crossword.of(grid.buildOrThrow());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PackedGrid that
        && Arrays.equals(tiles, that.tiles)
        && alphabet.equals(that.alphabet);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(tiles);
  }
}
