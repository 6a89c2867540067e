package io.github.tilewright.core.taketwo;

import static com.google.common.collect.ImmutableList.toImmutableList;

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
record Player(
    ImmutableList<Tile> hand,
    PackedGrid packed,
    boolean waiting,
    boolean resigned,
    @Nullable Cell kept) {
  static final Player NEW = new Player(ImmutableList.of(), PackedGrid.EMPTY, false, false, null);

  /** A grid's tiles as they would be in the hand. */
  static List<Tile> tilesOn(Crossword grid) {
    return grid.tiles().values().stream().map(Tile::lifted).collect(toImmutableList());
  }

  Crossword grid() {
    return packed.unpack();
  }

  Player withHand(Iterable<Tile> tiles) {
    return new Player(ImmutableList.sortedCopyOf(tiles), packed, waiting, resigned, kept);
  }

  Player withGrid(Crossword laid) {
    return new Player(hand, new PackedGrid(laid), waiting, resigned, kept);
  }

  Player withWaiting(boolean waits) {
    return new Player(hand, packed, waits, resigned, kept);
  }

  Player resigning() {
    return new Player(hand, packed, false, true, kept);
  }

  Player keeping(Crossword piece) {
    return new Player(hand, packed, waiting, resigned, piece.tiles().firstKey());
  }

  Ending ending(TakeTwo rules) {
    return new Ending(rules, hand, grid(), kept);
  }

  /** Whether, once building has ended, the game has to wait for this player's choice. */
  boolean mustChoose(TakeTwo rules) {
    return !resigned && kept == null && !rules.keepBest() && ending(rules).pieces().size() > 1;
  }
}
