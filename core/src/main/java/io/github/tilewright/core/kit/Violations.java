package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The violations that word games have in common, each with its details and its translations. */
public final class Violations {
  private Violations() {}

  /** A violation of your own: short for {@code Violation.of(Phrase.of(key, english))}. */
  public static Violation of(String key, String english) {
    return Violation.of(Phrase.of(key, english));
  }

  /** {@code not-your-turn}: it is this seat's. */
  public static Violation notYourTurn(Seat turn) {
    return of(Codes.NOT_YOUR_TURN, "it is not your turn").with("turn", turn.number());
  }

  /** {@code not-letters} for text that spells no word, or {@code too-long} past 64 letters. */
  public static Violation unspellable(String text) {
    return isOverlong(text)
        ? tooLong(Text.quote(text), Word.MAX_LENGTH)
        : of(Codes.NOT_LETTERS, "\"{text}\" is not made of this game's letters")
            .with("text", Text.excerpt(text));
  }

  /** {@code not-letters} for text that should be one letter. */
  public static Violation notOneLetter(String text) {
    return of("not-letters.letter", "\"{text}\" is not one of this game's letters")
        .with("text", Text.excerpt(text));
  }

  static boolean isOverlong(String text) {
    return text.length() > Word.MAX_LENGTH && text.chars().allMatch(Character::isLetter);
  }

  /** {@code too-short}: the word has fewer letters than the limit. */
  public static Violation tooShort(Word word, int limit) {
    return about(word, Codes.TOO_SHORT, "{word} is shorter than {limit} letters")
        .with("limit", limit);
  }

  /** {@code too-long}: the word has more letters than the limit. */
  public static Violation tooLong(Word word, int limit) {
    return tooLong((Object) word, limit);
  }

  private static Violation tooLong(Object word, int limit) {
    return about(word, Codes.TOO_LONG, "{word} is longer than {limit} letters")
        .with("limit", limit);
  }

  /** {@code not-a-word}: the lexicon lacks these, which are in upper case. */
  public static Violation notWords(List<String> words) {
    return Refusals.notWords(words);
  }

  /** {@code letters-missing}, wherever the letters were to come from. */
  public static Violation lettersMissing(Word word, Letters missing) {
    return aboutLetters(
        word,
        missing,
        Phrase.of(
            Codes.LETTERS_MISSING, "{word} needs {letters}, which {letters:is|are} not there"));
  }

  /** {@code letters-missing}, when the letters were to come from the player's rack. */
  public static Violation missingFromRack(Word word, Letters missing) {
    return aboutLetters(
        word, missing, Phrase.of("letters-missing.rack", "{word} needs {letters} from the rack"));
  }

  /** {@code tiles-missing}: the player's rack lacks these tiles, which may be blanks. */
  public static Violation tilesMissing(List<Tile> missing) {
    return Violation.of(
            Phrase.of("tiles-missing.rack", "your rack lacks {tiles}")
                .with("tiles", ImmutableList.copyOf(missing)))
        .with("tiles", Text.join("", missing));
  }

  /** {@code drops-letters}: the new word lacks these of the old ones, in the order given. */
  public static Violation dropsLetters(Word word, List<Word> oldWords, Letters dropped) {
    return aboutLetters(
        word,
        inOrderOf(oldWords, dropped),
        Phrase.of(Codes.DROPS_LETTERS, "{word} drops {letters}"));
  }

  /** {@code not-longer}: the new word is no longer than the old one. */
  public static Violation notLonger(Word word, Word old) {
    return aboutOld(word, old, Phrase.of(Codes.NOT_LONGER, "{word} is not longer than {old}"));
  }

  /** {@code not-rearranged}: the old word stands unbroken in the new one. */
  public static Violation notRearranged(Word word, Word old) {
    return aboutOld(word, old, Phrase.of(Codes.NOT_REARRANGED, "{word} leaves {old} unbroken"));
  }

  /** {@code bag-too-small}: the bag has fewer tiles than the move needs. */
  public static Violation bagTooSmall(int size, int needed) {
    return Violation.of(
            size == 0
                ? Phrase.of("bag-too-small.empty", "the bag is empty")
                : Phrase.of(
                    Codes.BAG_TOO_SMALL, "the bag has only {size} {size:tile|tiles}, not {needed}"))
        .with("size", size)
        .with("needed", needed);
  }

  static Violation wrongGame(Game game) {
    return Violation.of(
        Phrase.of(Codes.WRONG_GAME, "that is not a move in {game}").with("game", game.title()));
  }

  static Violation gameOver() {
    return of(Codes.GAME_OVER, "the game is over");
  }

  static Violation noSuchSeat(Seat seat) {
    return of(Codes.NO_SUCH_SEAT, "there is no seat {seat}").with("seat", seat.number());
  }

  static Violation resigned() {
    return of(Codes.RESIGNED, "you have resigned");
  }

  static Violation forfeited() {
    return of("resigned.forfeited", "you have forfeited the game");
  }

  /** For the host, who would forfeit that seat. */
  static Violation alreadyOut() {
    return of("resigned.other", "that player has already left the game");
  }

  private static Violation about(Object word, String key, String english) {
    return Violation.of(Phrase.of(key, english).with("word", word));
  }

  private static Violation aboutOld(Word word, Word old, Phrase phrase) {
    return Violation.of(phrase.with("word", word).with("old", old)).with("word", old);
  }

  private static Violation aboutLetters(Word word, Letters some, Phrase phrase) {
    return aboutLetters(word, inOrderOf(ImmutableList.of(word), some), phrase);
  }

  private static Violation aboutLetters(Word word, List<Letter> letters, Phrase phrase) {
    return Violation.of(phrase.with("word", word).with("letters", letters))
        .with("letters", Text.join("", letters));
  }

  /** Some letters in the order that some words have them, which is how a reader looks for them. */
  private static List<Letter> inOrderOf(List<Word> words, Letters some) {
    List<Letter> ordered = new ArrayList<>();
    for (Word word : words) {
      for (int i = 0; i < word.length(); i++) {
        Letter letter = word.letterAt(i);
        if (Collections.frequency(ordered, letter) < some.count(letter)) {
          ordered.add(letter);
        }
      }
    }
    return ImmutableList.copyOf(ordered);
  }
}
