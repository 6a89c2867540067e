package io.github.tilewright.bots.internal;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.function.Predicate;

/**
 * A view of a lexicon that filters each word on look-up, since copying the lexicon may be too slow.
 */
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
