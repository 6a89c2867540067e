package io.github.tilewright.core.inkwell;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges one player's move, and gives every reason against it in the order of the rules. */
final class Referee {
  private final InkwellView view;
  private final Inkwell rules;
  private final Seat seat;
  private final List<Violation> faults = new ArrayList<>();

  Referee(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
  }

  List<Violation> check(Move move) {
    if (!(move instanceof InkwellMove || move instanceof Move.Resign)) {
      return ImmutableList.of(Refusals.wrongGame("Inkwell"));
    }
    List<Violation> barred = Seating.check(view, seat);
    if (!barred.isEmpty() || move instanceof Move.Resign) {
      return barred;
    }
    if (!seat.equals(view.turn())) {
      faults.add(Reasons.notYourTurn(view.turn()));
    } else if (move instanceof InkwellMove.Take take) {
      checkTake(take);
    } else if (move instanceof InkwellMove.Write write) {
      checkWrite(write);
    } else if (move instanceof InkwellMove.Steal steal) {
      checkSteal(steal);
    } else if (!rules.freePass() && new MoveFinder(view, seat).canPlay()) {
      faults.add(Reasons.mustMove());
    }
    return ImmutableList.copyOf(faults);
  }

  private void checkTake(InkwellMove.Take take) {
    Letter letter = Spelling.letter(take.letter(), rules.alphabet());
    if (letter == null) {
      faults.add(Reasons.notOneLetter(take.letter()));
      return;
    }
    if (view.rack(seat).size() >= rules.rackSize()) {
      faults.add(Reasons.rackFull(rules.rackSize()));
    }
    if (view.table().placeOf(letter, take.copy()) < 0) {
      faults.add(Reasons.notInInkwell(letter, take.copy()));
    }
    askValidators(() -> InkwellProposal.toTake(view, seat, letter));
  }

  private void checkWrite(InkwellMove.Write write) {
    Word word = Spelling.word(write.spelling, rules.alphabet());
    if (word == null) {
      faults.add(Reasons.unspellable(write.word()));
      return;
    }
    if (word.length() < rules.minWord()) {
      faults.add(Reasons.tooShort(word, rules.minWord()));
    }
    Letters missing = word.letters().minus(view.rack(seat));
    checkNewWord(null, word, missing.isEmpty() ? null : Refusals.lettersMissing(word, missing));
  }

  private void checkSteal(InkwellMove.Steal steal) {
    if (steal.wordId() < 0 || steal.wordId() >= view.page().size()) {
      faults.add(Reasons.noSuchWord(steal.target()));
      return;
    }
    Word word = Spelling.word(steal.spelling, rules.alphabet());
    if (word == null) {
      faults.add(Reasons.unspellable(steal.word()));
      return;
    }
    PageWord old = view.page().get(steal.wordId());
    Violation lettersMissing = null;
    for (Violation violation : Steal.check(old.word(), word, view.rack(seat))) {
      if (violation.code().equals(Codes.LETTERS_MISSING)) {
        lettersMissing = violation; // It is listed after too-long.
      } else {
        faults.add(violation);
      }
    }
    checkNewWord(old, word, lettersMissing);
  }

  /** What writes and steals have in common. */
  private void checkNewWord(@Nullable PageWord old, Word word, @Nullable Violation lettersMissing) {
    if (word.length() > rules.maxWord()) {
      faults.add(Reasons.tooLong(word.toString(), rules.maxWord()));
    }
    if (lettersMissing != null) {
      faults.add(lettersMissing);
    }
    if (!rules.setup().isWord(word)) {
      faults.add(Refusals.notWords(ImmutableList.of(word.toString())));
    }
    if (old != null && rules.mustRearrange() && word.contains(old.word())) {
      faults.add(Reasons.notRearranged(old.word(), word));
    }
    if (!rules.duplicates() && !view.table().copiesOf(word).isEmpty()) {
      faults.add(Reasons.alreadyWritten(word));
    }
    askValidators(() -> InkwellProposal.toMake(view, seat, old, word));
  }

  private void askValidators(Supplier<InkwellProposal> proposal) {
    if (faults.isEmpty()) {
      faults.addAll(rules.setup().validate(proposal));
    }
  }
}
