package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.SharedEvents;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Carries out one move that the {@link Referee} has allowed, on a working copy of the game. */
final class Turn {
  private final Inkwell rules;
  private final Seat seat;
  private final List<Event> events = new ArrayList<>();
  private ImmutableList<Tile> bag;
  private ImmutableList<Optional<Letter>> inkwell;
  private ImmutableList<Letters> racks;
  private ImmutableList<PageWord> page;
  private Letters unseen;
  private ImmutableSet<Seat> resigned;
  private Seat turn;
  private boolean quiet;

  Turn(InkwellView view, ImmutableList<Tile> bag, Seat seat) {
    Table table = view.table();
    this.rules = view.rules();
    this.seat = seat;
    this.bag = bag;
    inkwell = table.inkwell();
    racks = table.racks();
    page = table.page();
    unseen = table.unseen();
    resigned = table.resigned();
    turn = table.turn();
    quiet = table.quiet();
  }

  Outcome<InkwellState> play(Move move) {
    if (move instanceof InkwellMove.Take take) {
      take(requireNonNull(Spelling.letter(take.letter(), rules.alphabet())), take.copy());
    } else if (move instanceof InkwellMove.Write write) {
      write(spell(write.spelling));
    } else if (move instanceof InkwellMove.Steal steal) {
      steal(page.get(steal.wordId()), spell(steal.spelling));
    } else if (move instanceof InkwellMove.Pass) {
      events.add(new Events.Passed(seat));
    } else {
      resign();
    }
    boolean hadTurn = seat.equals(turn);
    boolean over = Seating.isDeserted(racks.size(), resigned.size()) || (hadTurn && moveOn());
    InkwellView view = new InkwellView(rules, over ? table().ended() : table());
    if (over) {
      events.add(new SharedEvents.GameEnded(view.winners()));
    } else if (hadTurn) {
      events.add(new Events.TurnBegan(turn));
    }
    return Outcome.accepted(new InkwellState(view, bag), events);
  }

  private void take(Letter letter, int copy) {
    int place = table().placeOf(letter, copy);
    setRack(rack().plus(letter));
    events.add(new Events.LetterTaken(seat, letter, place));
    Optional<Letter> next = bag.isEmpty() ? Optional.empty() : bag.get(0).letter();
    inkwell = replacing(inkwell, place, next);
    if (next.isPresent()) {
      bag = bag.subList(1, bag.size());
      unseen = unseen.minus(next.get());
      events.add(new Events.InkwellRefilled(next.get(), place));
    }
  }

  private void write(Word word) {
    PageWord written = new PageWord(page.size(), word, seat, 0);
    setRack(rack().minus(word.letters()));
    page =
        ImmutableList.<PageWord>builderWithExpectedSize(page.size() + 1)
            .addAll(page)
            .add(written)
            .build();
    events.add(new Events.WordWritten(written));
  }

  private void steal(PageWord old, Word word) {
    boolean flourish = !old.owner().equals(seat) || rules.ownFlourish();
    PageWord stolen = new PageWord(old.id(), word, seat, old.flourishes() + (flourish ? 1 : 0));
    setRack(rack().minus(Steal.added(old.word(), word)));
    page = replacing(page, old.id(), stolen);
    events.add(new Events.WordStolen(old, stolen));
    if (flourish) {
      events.add(new Events.FlourishGained(stolen));
    }
  }

  private void resign() {
    resigned = ImmutableSet.<Seat>builder().addAll(resigned).add(seat).build();
    events.add(new SharedEvents.Resigned(seat));
  }

  /**
   * Gives the turn to the next player. If that begins a round, says whether the game ends first.
   */
  private boolean moveOn() {
    do {
      turn = Seat.of(turn.number() % racks.size() + 1);
    } while (resigned.contains(turn));
    if (turn.number() > seat.number()) {
      return false;
    }
    boolean onlyPasses = quiet;
    quiet = rules.freePass();
    return rules.freePass()
        ? onlyPasses
        : MoveFinder.nobodyCanPlay(new InkwellView(rules, table()));
  }

  private Letters rack() {
    return racks.get(seat.number() - 1);
  }

  /** Every take, write and steal changes the rack, and so breaks a round of passes. */
  private void setRack(Letters rack) {
    racks = replacing(racks, seat.number() - 1, rack);
    quiet = false;
  }

  private Word spell(Object spelling) {
    return requireNonNull(Spelling.word(spelling, rules.alphabet()));
  }

  private Table table() {
    return new Table(inkwell, racks, page, unseen, resigned, turn, quiet, false);
  }

  private static <T> ImmutableList<T> replacing(List<T> list, int index, T item) {
    ImmutableList.Builder<T> copy = ImmutableList.builderWithExpectedSize(list.size());
    for (int i = 0; i < list.size(); i++) {
      copy.add(i == index ? item : list.get(i));
    }
    return copy.build();
  }
}
