package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;

/** The wording and details of Inkwell's violations. */
final class Reasons {
  private Reasons() {}

  static Violation notYourTurn(Seat turn) {
    return Violation.of(Codes.NOT_YOUR_TURN, "it is not your turn").with("turn", turn.number());
  }

  static Violation noSuchWord(String word) {
    return Violation.of(Codes.NO_SUCH_WORD, "there is no word " + word + " on the page")
        .with("word", word);
  }

  static Violation mustMove() {
    return Violation.of(Codes.MUST_MOVE, "you may not pass while you can take, write or steal");
  }

  static Violation rackFull(int limit) {
    return Violation.of(Codes.RACK_FULL, "your rack is full, at " + limit + " letters")
        .with("limit", limit);
  }

  static Violation notInInkwell(Letter letter, int copy) {
    String which = copy == 1 ? letter.text() : "copy " + copy + " of " + letter.text();
    return Violation.of(Codes.NOT_IN_INKWELL, "the inkwell has no " + which).with("letter", letter);
  }

  static Violation notOneLetter(String text) {
    return Violation.of(Codes.NOT_LETTERS, Text.quote(text) + " is not one of this game's letters")
        .with("text", Text.excerpt(text));
  }

  /** Text that makes no {@link Word}: it has other characters, or more letters than any word. */
  static Violation unspellable(String text) {
    return text.length() > Word.MAX_LENGTH && text.chars().allMatch(Character::isLetter)
        ? tooLong(Text.quote(text), Word.MAX_LENGTH)
        : Refusals.notLetters(text);
  }

  static Violation tooShort(Word word, int limit) {
    return Violation.of(Codes.TOO_SHORT, word + " is shorter than " + limit + " letters")
        .with("limit", limit);
  }

  static Violation tooLong(String word, int limit) {
    return Violation.of(Codes.TOO_LONG, word + " is longer than " + limit + " letters")
        .with("limit", limit);
  }

  static Violation notRearranged(Word old, Word word) {
    return Violation.of(Codes.NOT_REARRANGED, word + " leaves " + old + " unbroken")
        .with("word", old);
  }

  static Violation alreadyWritten(Word word) {
    return Violation.of(Codes.ALREADY_WRITTEN, word + " is already on the page").with("word", word);
  }
}
