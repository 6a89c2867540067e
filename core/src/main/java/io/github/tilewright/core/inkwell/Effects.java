package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** Carries out one player's legal move. */
final class Effects {
  private final Inkwell rules;
  private final Table table;
  private final Seat seat;
  private final Letters rack;
  private final Dealer dealer;

  Effects(InkwellView view, Seat seat, Dealer dealer) {
    this.rules = view.rules();
    this.table = view.table();
    this.seat = seat;
    this.rack = view.rack(seat);
    this.dealer = dealer;
  }

  Table play(InkwellMove move) {
    if (move instanceof InkwellMove.Pass) {
      dealer.announce(new Events.Passed(seat));
      return table;
    }
    Word word = requireNonNull(move.spelledIn(rules.alphabet()));
    if (move instanceof InkwellMove.Take take) {
      return take(word.letterAt(0), take.copy());
    }
    PageWord old = move.stolenFrom(table.page());
    return old == null ? write(word) : steal(old, word);
  }

  private Table take(Letter letter, int copy) {
    int place = table.placeOf(letter, copy);
    dealer.announce(new Events.LetterTaken(seat, letter, place));
    Tile next = dealer.bagSize() == 0 ? Table.GAP : dealer.draw(1).get(0);
    if (next.letter().isPresent()) {
      dealer.announce(new Events.InkwellRefilled(next.letter().get(), place));
    }
    return after(put(table.inkwell(), place, next), rack.plus(letter), table.page());
  }

  private Table write(Word word) {
    PageWord written = new PageWord(table.page().size(), word, seat, 0);
    dealer.announce(new Events.WordWritten(written));
    return after(written, word.letters());
  }

  private Table steal(PageWord old, Word word) {
    boolean flourish = rules.earnsFlourish(old.owner(), seat);
    PageWord stolen = new PageWord(old.id(), word, seat, old.flourishes() + (flourish ? 1 : 0));
    dealer.announce(new Events.WordStolen(old, stolen));
    if (flourish) {
      dealer.announce(new Events.FlourishGained(stolen));
    }
    return after(stolen, Steal.added(old.word(), word));
  }

  private Table after(PageWord made, Letters paid) {
    return after(table.inkwell(), rack.minus(paid), put(table.page(), made.id(), made));
  }

  /** Any take, write or steal breaks a round of passes. */
  private Table after(List<Tile> inkwell, Letters newRack, List<PageWord> page) {
    List<Letters> racks = put(table.racks(), seat.number() - 1, newRack);
    return new Table(inkwell, racks, page, seat, false, Table.Status.PLAYING);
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
