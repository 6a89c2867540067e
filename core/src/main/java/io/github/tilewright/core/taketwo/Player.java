package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One seat's part of the table.
 *
 * @param hand all the player's face-up tiles, those on the grid included, in order
 * @param waiting whether they have said ready, or stuck, and wait for the others to say so too
 * @param kept the first cell of the piece that they chose
 */
record Player(List<Tile> hand, PackedGrid grid, boolean waiting, @Nullable Cell kept) {
  static final Player NEW = new Player(List.of(), PackedGrid.EMPTY, false, null);

  Player withHand(Iterable<Tile> tiles) {
    return new Player(ImmutableList.sortedCopyOf(tiles), grid, waiting, kept);
  }

  Player withGrid(Crossword laid) {
    return new Player(hand, new PackedGrid(laid), waiting, kept);
  }

  Player withWaiting(boolean waits) {
    return new Player(hand, grid, waits, kept);
  }

  Player keeping(Crossword piece) {
    return new Player(hand, grid, waiting, piece.tiles().firstKey());
  }

  Ending ending(TakeTwo rules) {
    return new Ending(rules, hand, grid.judged(rules), kept);
  }
}
