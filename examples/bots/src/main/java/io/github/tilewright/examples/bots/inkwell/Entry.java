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
  private boolean hooksFound;
  private long hooks;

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

  /** One bit for each letter that is enough by itself to steal the word. */
  long hooks() {
    if (!hooksFound) {
      for (Letter letter : word.alphabet().letters()) {
        for (Word longer : catalogue.known().anagramsOf(letters.plus(letter))) {
          hooks |= Catalogue.fits(catalogue.rules(), word, longer) ? 1L << letter.index() : 0;
        }
      }
      hooksFound = true;
    }
    return hooks;
  }
}
