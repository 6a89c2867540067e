package io.github.tilewright.core.inkwell;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Optional;

/**
 * The public facts of a game, which a view presents.
 *
 * @param quiet under {@code pass free}, whether this round has had only passes since its start
 */
record Table(
    ImmutableList<Optional<Letter>> inkwell,
    ImmutableList<Letters> racks,
    ImmutableList<PageWord> page,
    Letters unseen,
    ImmutableSet<Seat> resigned,
    Seat turn,
    boolean quiet,
    boolean over) {

  Table ended() {
    return new Table(inkwell, racks, page, unseen, resigned, turn, false, true);
  }

  /**
   * Where a copy of a letter lies in the inkwell, counting copies from 1; −1 if it is not there.
   */
  int placeOf(Letter letter, int copy) {
    for (int place = 0, seen = 0; place < inkwell.size(); place++) {
      if (letter.equals(inkwell.get(place).orElse(null)) && ++seen == copy) {
        return place;
      }
    }
    return -1;
  }

  /** The page words that spell a word, in page order. */
  List<PageWord> copiesOf(Word word) {
    return page.stream().filter(written -> written.word().equals(word)).collect(toImmutableList());
  }
}
