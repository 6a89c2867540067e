package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * The public facts of a game, which a view presents.
 *
 * @param inkwell the tile in each place, or {@link #GAP}
 * @param quiet under {@code pass free}, whether this round has had only passes since its start
 */
record Table(
    List<Tile> inkwell,
    List<Letters> racks,
    List<PageWord> page,
    Seat turn,
    boolean quiet,
    Status status) {

  /** Marks an emptied place. The game has no blanks, and a blank has no letter. */
  static final Tile GAP = Tile.blank();

  enum Status {
    PLAYING,
    /**
     * It is seat 1's turn and nobody can play, yet the round goes on: the only player who could has
     * resigned since it began. A snapshot must say so, or it would be read back as over.
     */
    STALLED,
    OVER
  }

  Table withTurn(Seat next, boolean stillQuiet) {
    return new Table(inkwell, racks, page, next, stillQuiet, Status.PLAYING);
  }

  Table stalledIf(boolean stalled) {
    return new Table(inkwell, racks, page, turn, quiet, stalled ? Status.STALLED : Status.PLAYING);
  }

  Table ended() {
    return new Table(inkwell, racks, page, turn, false, Status.OVER);
  }

  /**
   * Where a copy of a letter lies in the inkwell, counting copies from 1; −1 if it is not there.
   */
  int placeOf(Letter letter, int copy) {
    for (int place = 0, seen = 0; place < inkwell.size(); place++) {
      if (letter.equals(inkwell.get(place).letter().orElse(null)) && ++seen == copy) {
        return place;
      }
    }
    return -1;
  }

  /** The page words that spell a word, in page order. */
  List<PageWord> copiesOf(Word word) {
    List<PageWord> copies = new ArrayList<>();
    for (PageWord written : page) {
      if (written.word().equals(word)) {
        copies.add(written);
      }
    }
    return copies;
  }
}
