package io.github.tilewright.bots.internal.taketwo;

import org.jspecify.annotations.Nullable;

/**
 * A partial crossword with one short word on each row, stored as a linked list from the last row
 * up. The columns that reach the last row are open: each is so far only a prefix.
 *
 * @param above the band before this row; null for the one with no rows
 * @param left the column where this row starts
 * @param row its tiles
 * @param columns for each of them, the trie node that its column has reached
 * @param lost the value of the tiles that were left in one word only
 * @param cost its heuristic cost, which compares only with bands of as many tiles
 */
@SuppressWarnings("ArrayRecordComponent") // Bands are never compared, and the arrays never change.
record Band(@Nullable Band above, int left, int[] row, int[] columns, int lost, double cost) {
  static final Band EMPTY = new Band(null, 0, new int[0], new int[0], 0, 0);

  /** Puts the band on an empty board, across its centre. */
  void layOn(Board board) {
    int rows = 0;
    for (Band band = above; band != null; band = band.above) {
      rows++;
    }
    int origin = board.centre() - rows / 2 * board.down() - left / 2;
    for (Band band = this; band != null; band = band.above) {
      int start = origin + --rows * board.down() + band.left;
      for (int i = 0; i < band.row.length; i++) {
        board.put(start + i, band.row[i]);
      }
    }
  }
}
