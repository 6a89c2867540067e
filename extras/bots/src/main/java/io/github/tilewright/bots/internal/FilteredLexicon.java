package io.github.tilewright.bots.internal;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.function.Predicate;

/** Some of a lexicon's words, picked out as they are asked for: it may be too slow to copy. */
record FilteredLexicon(SearchableLexicon all, Predicate<Word> keeps) implements SearchableLexicon {
  /** The words that pass a test. A list gives a list, which is much quicker to search. */
  static SearchableLexicon of(SearchableLexicon all, Predicate<Word> keeps) {
    return all instanceof WordList list ? list.filter(keeps) : new FilteredLexicon(all, keeps);
  }

  @Override
  public Alphabet alphabet() {
    return all.alphabet();
  }

  @Override
  public boolean contains(String word) {
    return all.contains(word) && keeps.test(alphabet().word(word));
  }

  @Override
  public boolean hasPrefix(String prefix) {
    return all.hasPrefix(prefix);
  }
}
