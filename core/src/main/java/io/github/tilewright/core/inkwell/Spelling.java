package io.github.tilewright.core.inkwell;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import org.jspecify.annotations.Nullable;

/** Turns the text in a move into letters. */
final class Spelling {
  private Spelling() {}

  /** The word that a write or a steal makes; null if its text spells none. */
  static @Nullable Word word(Object spelling, Alphabet alphabet) {
    return spelling instanceof Word word && word.alphabet().equals(alphabet)
        ? word
        : alphabet.tryWord(spelling.toString()).orElse(null);
  }

  /** The letter that a take names; null if its text is not one letter. */
  static @Nullable Letter letter(String text, Alphabet alphabet) {
    Word word = alphabet.tryWord(text).orElse(null);
    return word != null && word.length() == 1 ? word.letterAt(0) : null;
  }
}
