package io.github.tilewright.core.internal;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The violations that more than one package gives. */
public final class Refusals {
  private Refusals() {}

  public static Violation wrongGame(String game) {
    return Violation.of(Codes.WRONG_GAME, "that is not a move in " + game);
  }

  public static Violation notLetters(String text) {
    return Violation.of(Codes.NOT_LETTERS, Text.quote(text) + " is not made of this game's letters")
        .with("text", Text.excerpt(text));
  }

  public static Violation notWords(List<String> words) {
    String verb = words.size() == 1 ? " is" : " are";
    return Violation.of(Codes.NOT_A_WORD, Text.inWords(words) + verb + " not in the word list")
        .with("words", String.join(" ", words));
  }

  public static Violation lettersMissing(Word word, Letters missing) {
    List<Letter> letters = asIn(word, missing);
    return Violation.of(
            Codes.LETTERS_MISSING, word + " needs " + Text.inWords(letters) + " from the rack")
        .with("letters", Text.join("", letters));
  }

  /** Some of a word's letters in the order that the word has them, as a reader would look. */
  public static List<Letter> asIn(Word word, Letters some) {
    List<Letter> ordered = new ArrayList<>();
    for (int i = 0; i < word.length(); i++) {
      Letter letter = word.letterAt(i);
      if (Collections.frequency(ordered, letter) < some.count(letter)) {
        ordered.add(letter);
      }
    }
    return ordered;
  }
}
