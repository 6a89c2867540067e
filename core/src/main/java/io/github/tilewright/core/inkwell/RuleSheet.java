package io.github.tilewright.core.inkwell;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The rules of Inkwell, for one player at one table. Each move has the reasons against it, and then
 * what it does. The referee, the move finder, the screen and the bots all ask this sheet.
 */
final class RuleSheet {
  private final InkwellView view;
  private final Inkwell rules;
  private final Table table;
  private final Seat seat;
  private final Letters rack;

  RuleSheet(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.table = view.table();
    this.seat = seat;
    this.rack = view.rack(seat);
  }

  // A turn is one of four moves.

  List<Violation> against(InkwellMove move) {
    if (!seat.equals(table.turn())) {
      return List.of(Violations.notYourTurn(table.turn()));
    } else if (move instanceof InkwellMove.Pass) {
      return againstPass();
    }
    Word word = move.spelledIn(view);
    if (move instanceof InkwellMove.Take take) {
      return word == null || word.length() > 1
          ? List.of(Violations.notOneLetter(take.letter()))
          : againstTake(word.letterAt(0), take.copy());
    }
    PageWord old = move.stolenFrom(table.page());
    if (move instanceof InkwellMove.Steal steal && old == null) {
      return List.of(Refusals.noSuchWord(steal.target()));
    } else if (word == null) {
      return List.of(Violations.unspellable(move.text()));
    }
    return old == null ? againstWrite(word) : againstSteal(old.word(), word);
  }

  Table play(InkwellMove move, Dealer dealer) {
    if (move instanceof InkwellMove.Pass) {
      return pass(dealer);
    }
    Word word = requireNonNull(move.spelledIn(view));
    if (move instanceof InkwellMove.Take take) {
      return take(word.letterAt(0), take.copy(), dealer);
    }
    PageWord old = move.stolenFrom(table.page());
    return old == null ? write(word, dealer) : steal(old, word, dealer);
  }

  // Take a letter from the inkwell to your rack. The bag's next tile fills its place.

  static boolean isRackFull(Inkwell rules, int letters) {
    return letters >= rules.rackSize();
  }

  private List<Violation> againstTake(Letter letter, int copy) {
    List<Violation> reasons = new ArrayList<>();
    if (isRackFull(rules, rack.size())) {
      reasons.add(Refusals.rackFull(rules.rackSize()));
    }
    if (table.placeOf(letter, copy) < 0) {
      reasons.add(Refusals.notInInkwell(letter, copy));
    }
    return reasons;
  }

  private Table take(Letter letter, int copy, Dealer dealer) {
    int place = table.placeOf(letter, copy);
    Tile next = dealer.bagSize() == 0 ? Table.GAP : dealer.draw(1).get(0);
    dealer.announce(new Events.LetterTaken(seat, letter, place));
    if (!next.equals(Table.GAP)) {
      dealer.announce(new Events.InkwellRefilled(next.letter().get(), place));
    }
    return table.withRack(seat, rack.plus(letter)).withTile(place, next).withQuiet(false);
  }

  // Write a word from your rack. It goes on the page as yours.

  static boolean isTooShort(Inkwell rules, int letters) {
    return letters < rules.minWord();
  }

  /** The house rules on writing: all that is left to ask of a word that a search has found. */
  static Refusals limitsOnWrite(Inkwell rules, Word word, List<Word> page) {
    Refusals limits = limitsOnAnyWord(rules, word, page);
    return isTooShort(rules, word.length())
        ? limits.plus(() -> Violations.tooShort(word, rules.minWord()))
        : limits;
  }

  private List<Violation> againstWrite(Word word) {
    List<Violation> reasons = new ArrayList<>();
    if (!rack.containsAll(word.letters())) {
      reasons.add(Violations.missingFromRack(word, word.letters().minus(rack)));
    }
    if (!rules.isWord(word)) {
      reasons.add(Refusals.notAWord(rules, word));
    }
    return limitsOnWrite(rules, word, table.words()).inOrderWith(reasons);
  }

  private Table write(Word word, Dealer dealer) {
    PageWord written = new PageWord(table.page().size(), word, seat, 0);
    dealer.announce(new Events.WordWritten(written));
    return table.withRack(seat, rack.minus(word.letters())).withWord(written).withQuiet(false);
  }

  // Steal any word on the page: keep all its letters, and add one or more from your rack.

  /** The house rules on stealing. */
  static Refusals limitsOnSteal(Inkwell rules, Word old, Word word, List<Word> page) {
    Refusals limits = limitsOnAnyWord(rules, word, page);
    return rules.mustRearrange() && word.contains(old)
        ? limits.plus(() -> Violations.notRearranged(word, old))
        : limits;
  }

  private List<Violation> againstSteal(Word old, Word word) {
    List<Violation> reasons = new ArrayList<>(Steal.check(old, word, rack));
    if (!rules.isWord(word)) {
      reasons.add(Refusals.notAWord(rules, word));
    }
    return limitsOnSteal(rules, old, word, table.words()).inOrderWith(reasons);
  }

  static boolean earnsFlourish(Inkwell rules, Seat owner, Seat thief) {
    return !thief.equals(owner) || rules.ownFlourish();
  }

  private Table steal(PageWord old, Word word, Dealer dealer) {
    boolean flourish = earnsFlourish(rules, old.owner(), seat);
    PageWord stolen = new PageWord(old.id(), word, seat, old.flourishes() + (flourish ? 1 : 0));
    dealer.announce(new Events.WordStolen(old, stolen));
    if (flourish) {
      dealer.announce(new Events.FlourishGained(stolen));
    }
    Letters paid = Steal.added(old.word(), word);
    return table.withRack(seat, rack.minus(paid)).withWord(stolen).withQuiet(false);
  }

  /** The house rules on every new word, written or stolen. */
  private static Refusals limitsOnAnyWord(Inkwell rules, Word word, List<Word> page) {
    Refusals limits = Refusals.NONE;
    if (word.length() > rules.maxWord()) {
      limits = limits.plus(() -> Violations.tooLong(word, rules.maxWord()));
    }
    if (!rules.duplicates() && page.contains(word)) {
      limits = limits.plus(() -> Refusals.alreadyWritten(word));
    }
    return limits;
  }

  // Pass when you can do none of those three, or at will under "pass free".

  static boolean mayPass(Inkwell rules, BooleanSupplier canPlay) {
    return rules.freePass() || !canPlay.getAsBoolean();
  }

  private List<Violation> againstPass() {
    return mayPass(rules, () -> MoveFinder.canPlay(view, seat))
        ? List.of()
        : List.of(Refusals.mustMove());
  }

  private Table pass(Dealer dealer) {
    dealer.announce(new Events.Passed(seat));
    return table;
  }

  /** What a host plays for a player who does nothing: a pass, or else the first legal move. */
  InkwellMove idleMove() {
    return againstPass().isEmpty() ? InkwellMove.pass(seat) : MoveFinder.all(view, seat).get(0);
  }

  // The end. It is tested only as a round begins, so all have had the same number of turns.

  /** What follows this player's move or resignation. */
  Table endOfTurn(Dealer dealer) {
    if (view.hasTooFewPlayers()) {
      return table.ended();
    } else if (!seat.equals(table.turn())) { // It was a resignation out of turn.
      return table.stalledIf(table.turn().number() == 1 && isStalemate(view));
    }
    Seat next = view.seatAfter(seat);
    Table after = next.number() > seat.number() ? table.withTurn(next) : endOfRound(next);
    if (after.status() != Table.Status.OVER) {
      dealer.announce(new Events.TurnBegan(next));
    }
    return after;
  }

  private Table endOfRound(Seat first) {
    Table next = table.withTurn(first).withQuiet(rules.freePass());
    boolean over = rules.freePass() ? table.quiet() : isStalemate(view.showing(next));
    return over ? next.ended() : next;
  }

  /** Whether passing is forced, and no player who is still in could take, write or steal. */
  static boolean isStalemate(InkwellView view) {
    for (Seat seat : view.seats()) {
      if (view.rules().freePass() || (!view.hasResigned(seat) && MoveFinder.canPlay(view, seat))) {
        return false;
      }
    }
    return true;
  }
}
