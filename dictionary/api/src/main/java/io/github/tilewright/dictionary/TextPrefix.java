package io.github.tilewright.dictionary;

import java.util.Arrays;

/**
 * A prefix in a lexicon that has no word graph. It calls {@code hasPrefix} for each possible next
 * letter.
 */
final class TextPrefix extends Prefix {
  private final SearchableLexicon lexicon;
  private final Alphabet alphabet;
  private final String text;

  TextPrefix(SearchableLexicon lexicon) {
    this.lexicon = lexicon;
    this.alphabet = lexicon.alphabet();
    this.text = "";
  }

  private TextPrefix(TextPrefix shorter, int letter) {
    super(shorter, letter);
    this.lexicon = shorter.lexicon;
    this.alphabet = shorter.alphabet;
    this.text = shorter.text.concat(alphabet.letterAt(letter).text());
  }

  @Override
  public boolean isWord() {
    return length() > 0 && lexicon.contains(text);
  }

  @Override
  Alphabet alphabet() {
    return alphabet;
  }

  @Override
  long nextAmong(long letters) {
    long next = 0;
    for (int letter = 0; letter < alphabet.size() && length() < Word.MAX_LENGTH; letter++) {
      if ((letters >>> letter & 1) != 0 && child(letter).beginsWord()) {
        next |= 1L << letter;
      }
    }
    return next;
  }

  /** The text must read back as the same letters: Spanish C and H cannot stand in for CH. */
  private boolean beginsWord() {
    return Arrays.equals(alphabet.speller().spell(text), codes()) && lexicon.hasPrefix(text);
  }

  @Override
  TextPrefix child(int letter) {
    return new TextPrefix(this, letter);
  }
}
