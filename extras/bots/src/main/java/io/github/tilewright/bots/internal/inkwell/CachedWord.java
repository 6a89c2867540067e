package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word in the {@link WordCache}. */
final class CachedWord {
  private final WordCache cache;
  private final Word word;
  private final Letters letters;
  private int pricedFlourishes = -1;
  private int worth;
  private int stealingLetters = -1;

  CachedWord(WordCache cache, Word word) {
    this.cache = cache;
    this.word = word;
    this.letters = word.letters();
  }

  Word word() {
    return word;
  }

  /** The text by which a move names exactly these tiles. */
  String text() {
    return cache.rules().spelling().textOf(word);
  }

  Letters letters() {
    return letters;
  }

  /** Whether the house rules let the word join a page: written, or made from an old one. */
  boolean isAllowed(@Nullable CachedWord old, List<Word> page) {
    Inkwell rules = cache.rules();
    return old == null ? rules.allowsWrite(word, page) : rules.allowsSteal(old.word, word, page);
  }

  /** What the game's scorer pays for the word. */
  int worth(int flourishes) {
    if (flourishes != pricedFlourishes) {
      Inkwell rules = cache.rules();
      worth = rules.scorer().points(PlayedWord.of(rules.tiles(), word).withFlourishes(flourishes));
      pricedFlourishes = flourishes;
    }
    return worth;
  }

  /** How many letters of the alphabet are each enough to steal the word. */
  int stealingLetters() {
    if (stealingLetters < 0) {
      stealingLetters = 0;
      for (Letter letter : word.alphabet().letters()) {
        stealingLetters += isEnoughToSteal(letter) ? 1 : 0;
      }
    }
    return stealingLetters;
  }

  private boolean isEnoughToSteal(Letter letter) {
    for (Word longer : cache.rivalsWords().anagramsOf(letters.plus(letter))) {
      if (cache.rules().allowsSteal(word, longer, List.of())) {
        return true;
      }
    }
    return false;
  }
}
