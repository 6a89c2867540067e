package io.github.tilewright.bots;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import java.util.function.Function;

/**
 * Which of a game's words a bot plays and a hint names. In an English game, offensive words are
 * always left out, if {@code tilewright-english} is there to list them.
 *
 * <p>Its first use with a lexicon may read a whole list, and the result is kept. So share a
 * vocabulary, and the lexicon, between games and threads.
 */
public final class Vocabulary {
  /** The whole lexicon, which must be a {@link SearchableLexicon}. */
  public static final Vocabulary FULL = new Vocabulary("full", KnownWords::full);

  /** The English words that most adults know; in other languages, those of up to 8 letters. */
  public static final Vocabulary COMMON = new Vocabulary("common", KnownWords::common);

  /** The English words that a beginner knows; in other languages, those of up to 5 letters. */
  public static final Vocabulary BEGINNER = new Vocabulary("beginner", KnownWords::beginner);

  private final String name;
  private final Function<Rules, KnownWords> select;

  /** The values are soft because they may refer to their own keys. */
  private final Cache<Lexicon, KnownWords> selected =
      CacheBuilder.newBuilder().weakKeys().softValues().build();

  private Vocabulary(String name, Function<Rules, KnownWords> select) {
    this.name = name;
    this.select = select;
  }

  /**
   * The words of your own list that the game's lexicon accepts. It must be in the alphabet of the
   * game's tiles. This is how bots play on a lexicon that cannot be searched.
   */
  public static Vocabulary of(SearchableLexicon words) {
    return new Vocabulary(words.name(), rules -> KnownWords.of(rules, words));
  }

  KnownWords wordsFor(Rules rules) {
    KnownWords known = selected.getIfPresent(rules.lexicon());
    if (known == null || !known.words().alphabet().equals(rules.tiles().alphabet())) {
      known = select.apply(rules);
      selected.put(rules.lexicon(), known);
    }
    return known;
  }

  /** {@code full}, {@code common}, {@code beginner}, or the name of your list. */
  @Override
  public String toString() {
    return name;
  }
}
