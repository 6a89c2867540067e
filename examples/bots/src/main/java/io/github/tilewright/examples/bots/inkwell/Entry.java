package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;

/** A word in the {@link Catalogue}. */
final class Entry {
  private final Catalogue catalogue;
  private final Word word;
  private final Letters letters;
  private int pricedFlourishes = -1;
  private int worth;
  private int hooks = -1;

  Entry(Catalogue catalogue, Word word) {
    this.catalogue = catalogue;
    this.word = word;
    this.letters = word.letters();
  }

  Word word() {
    return word;
  }

  Letters letters() {
    return letters;
  }

  /** What the game's scorer pays for the word. */
  int worth(int flourishes) {
    if (flourishes != pricedFlourishes) {
      Inkwell rules = catalogue.rules();
      worth = rules.scorer().points(PlayedWord.of(rules.tiles(), word).withFlourishes(flourishes));
      pricedFlourishes = flourishes;
    }
    return worth;
  }

  /** How many letters of the alphabet are each enough to steal the word. */
  int hooks() {
    if (hooks < 0) {
      hooks = 0;
      for (Letter letter : word.alphabet().letters()) {
        hooks += isHook(letter) ? 1 : 0;
      }
    }
    return hooks;
  }

  private boolean isHook(Letter letter) {
    for (Word longer : catalogue.known().anagramsOf(letters.plus(letter))) {
      if (Catalogue.fits(catalogue.rules(), word, longer)) {
        return true;
      }
    }
    return false;
  }
}
