package io.github.tilewright.core.inkwell;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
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

  Table withTile(int place, Tile tile) {
    return new Table(put(inkwell, place, tile), racks, page, turn, quiet, status);
  }

  Table withRack(Seat seat, Letters rack) {
    return new Table(inkwell, put(racks, seat.number() - 1, rack), page, turn, quiet, status);
  }

  /** A stolen word replaces the one with its id, and a written one goes last. */
  Table withWord(PageWord word) {
    return new Table(inkwell, racks, put(page, word.id(), word), turn, quiet, status);
  }

  Table withQuiet(boolean onlyPasses) {
    return onlyPasses == quiet ? this : new Table(inkwell, racks, page, turn, onlyPasses, status);
  }

  Table withTurn(Seat next) {
    return new Table(inkwell, racks, page, next, quiet, Status.PLAYING);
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

  List<Word> words() {
    return Lists.transform(page, PageWord::word);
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

  /** A list with an item at an index, which may be one past its end. */
  private static <T> List<T> put(List<T> list, int index, T item) {
    int size = Math.max(list.size(), index + 1);
    ImmutableList.Builder<T> copy = ImmutableList.builderWithExpectedSize(size);
    for (int i = 0; i < size; i++) {
      copy.add(i == index ? item : list.get(i));
    }
    return copy.build();
  }
}
