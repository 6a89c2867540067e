package io.github.tilewright.bots;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Selection;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import java.util.function.Function;

/**
 * Which of a game's words a bot plays and a hint names. In an English game, offensive words are
 * always left out, if {@code tilewright-english} is there to list them.
 *
 * <p>Its first use with a lexicon may read a whole list, and the result is kept for as long as the
 * lexicon is. So share a vocabulary, and the lexicon, between games and threads.
 */
public final class Vocabulary {
  /** The whole lexicon, which must be a {@link SearchableLexicon}. */
  public static final Vocabulary FULL = new Vocabulary("full", Selection::full);

  /** The English words that most adults know; in other languages, those of up to 8 letters. */
  public static final Vocabulary COMMON = new Vocabulary("common", Selection::common);

  /** The English words that a beginner knows; in other languages, those of up to 5 letters. */
  public static final Vocabulary BEGINNER = new Vocabulary("beginner", Selection::beginner);

  private final String name;
  private final Function<Rules, Selection> select;

  private final Cache<Lexicon, Selection> selected =
      CacheBuilder.newBuilder().weakKeys().softValues().build();

  private Vocabulary(String name, Function<Rules, Selection> select) {
    this.name = name;
    this.select = select;
  }

  /**
   * The words of your own list that the game's lexicon accepts. It must be in the alphabet of the
   * game's tiles. This is how bots play on a lexicon that cannot be searched.
   */
  public static Vocabulary of(SearchableLexicon words) {
    return new Vocabulary(words.name(), rules -> Selection.of(rules, words));
  }

  /**
   * This vocabulary less the words of a block list, such as the offensive words of your language. A
   * bot plays one of those only when every legal move does.
   */
  public Vocabulary without(Lexicon blocked) {
    return new Vocabulary(
        name + " without " + blocked.name(), rules -> selectionFor(rules).without(rules, blocked));
  }

  KnownWords wordsFor(Rules rules) {
    return new KnownWords(rules, selectionFor(rules));
  }

  private Selection selectionFor(Rules rules) {
    Selection selection = selected.getIfPresent(rules.lexicon());
    if (selection == null || !selection.alphabet().equals(rules.tiles().alphabet())) {
      selection = select.apply(rules);
      selected.put(rules.lexicon(), selection);
    }
    return selection;
  }

  /** {@code full}, {@code common}, {@code beginner}, or the name of your list. */
  @Override
  public String toString() {
    return name;
  }
}
