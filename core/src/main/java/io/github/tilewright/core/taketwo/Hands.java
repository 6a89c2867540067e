package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Compares a hand with the tiles on a grid. Repeats count. */
final class Hands {
  private Hands() {}

  /** A grid's tiles as they would be in the hand. */
  static List<Tile> tilesOn(Crossword grid) {
    List<Tile> tiles = new ArrayList<>(grid.tiles().values());
    tiles.replaceAll(Tile::lifted);
    return tiles;
  }

  /** The tiles of a grid that a sorted hand of its alphabet lacks, however large the hand is. */
  static List<Tile> missingFrom(List<Tile> hand, Crossword grid, Alphabet alphabet) {
    int[] nextCopy = new int[alphabet.size() + 1]; // For each letter and the blank; 0 until needed.
    List<Tile> missing = new ArrayList<>();
    for (Tile laid : grid.tiles().values()) {
      Tile tile = laid.lifted();
      int kind = tile.isBlank() ? alphabet.size() : tile.letter().get().index();
      int copy = nextCopy[kind] > 0 ? nextCopy[kind] : firstNotBefore(tile, hand);
      nextCopy[kind] = copy + 1;
      if (copy >= hand.size() || hand.get(copy).compareTo(tile) != 0) {
        missing.add(tile);
      }
    }
    return missing;
  }

  private static int firstNotBefore(Tile tile, List<Tile> sorted) {
    // The comparator never returns 0, so the search gives the insertion point before equal tiles.
    return -1 - Collections.binarySearch(sorted, tile, (a, b) -> a.compareTo(b) < 0 ? -1 : 1);
  }
}
