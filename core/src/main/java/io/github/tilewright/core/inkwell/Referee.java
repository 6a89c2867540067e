package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;

/** Gives every reason against one player's move, in the order of the rules. */
final class Referee {
  private final InkwellView view;
  private final Inkwell rules;
  private final Seat seat;

  Referee(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
  }

  List<Violation> reasonsAgainst(InkwellMove move) {
    if (!seat.equals(view.turn())) {
      return List.of(Violations.notYourTurn(view.turn()));
    } else if (move instanceof InkwellMove.Pass) {
      boolean mayPass = rules.freePass() || !new MoveFinder(view, seat).canPlay();
      return mayPass ? List.of() : List.of(mustMove());
    } else if (move instanceof InkwellMove.Take take) {
      return againstTake(take);
    }
    PageWord old = move.stolenFrom(view.page());
    if (move instanceof InkwellMove.Steal steal && old == null) {
      return List.of(noSuchWord(steal.target()));
    }
    Word word = move.spelledIn(rules.alphabet());
    return word == null
        ? List.of(Violations.unspellable(move.text()))
        : againstWord(old == null ? List.of() : List.of(old.word()), word);
  }

  private List<Violation> againstTake(InkwellMove.Take take) {
    Word letter = take.spelledIn(rules.alphabet());
    if (letter == null || letter.length() > 1) {
      return List.of(Violations.notOneLetter(take.letter()));
    }
    List<Violation> reasons = new ArrayList<>();
    if (rules.isRackFull(view.rack(seat).size())) {
      reasons.add(rackFull());
    }
    if (view.table().placeOf(letter.letterAt(0), take.copy()) < 0) {
      reasons.add(notInInkwell(letter.letterAt(0), take.copy()));
    }
    return List.copyOf(reasons);
  }

  /** A write has no old word, and a steal has one. */
  private List<Violation> againstWord(List<Word> old, Word word) {
    List<Violation> reasons = new ArrayList<>(Steal.checkGrowth(old, word));
    if (old.isEmpty() && rules.isTooShort(word)) {
      reasons.add(Violations.tooShort(word, rules.minWord()));
    }
    if (rules.isTooLong(word)) {
      reasons.add(Violations.tooLong(word, rules.maxWord()));
    }
    Letters missing = Steal.added(old, word).minus(view.rack(seat));
    if (!missing.isEmpty()) {
      reasons.add(Violations.missingFromRack(word, missing));
    }
    if (!rules.isWord(word)) {
      reasons.add(Violations.notWords(List.of(word.toString())));
    }
    if (!old.isEmpty() && rules.isNotRearranged(old.get(0), word)) {
      reasons.add(Violations.notRearranged(word, old.get(0)));
    }
    if (rules.isAlreadyWritten(word, view.table())) {
      reasons.add(alreadyWritten(word));
    }
    return reasons;
  }

  private Violation rackFull() {
    return Violations.of(Codes.RACK_FULL, "your rack is full, at {limit} letters")
        .with("limit", rules.rackSize());
  }

  private static Violation notInInkwell(Letter letter, int copy) {
    Phrase phrase =
        copy == 1
            ? Phrase.of(Codes.NOT_IN_INKWELL, "the inkwell has no {letter}")
            : Phrase.of("not-in-inkwell.copy", "the inkwell has no copy {copy} of {letter}");
    return Violation.of(phrase.with("letter", letter.text()).with("copy", copy))
        .with("letter", letter);
  }

  private static Violation mustMove() {
    return Violations.of(Codes.MUST_MOVE, "you may not pass while you can take, write or steal");
  }

  private static Violation noSuchWord(String word) {
    return Violations.of("no-such-word.page", "there is no word {word} on the page")
        .with("word", word);
  }

  private static Violation alreadyWritten(Word word) {
    return Violations.of("already-written.page", "{word} is already on the page")
        .with("word", word);
  }
}
