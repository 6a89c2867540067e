package io.github.tilewright.examples.bots;

import com.google.common.base.Suppliers;
import io.github.tilewright.bots.internal.English;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Selection;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The words that a bot knows, and will volunteer: some of those that the judging lexicon accepts,
 * and no offensive one. Making one reads through a whole list, so share it between games.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Vocabulary}.
 */
@Deprecated
public final class Vocabulary {
  private static final Optional<WordList> OFFENSIVE = English.offensive();

  private final KnownWords known;
  private final Supplier<WordList> words;

  private Vocabulary(Rules rules, Selection selection) {
    this.known = new KnownWords(rules, selection);
    this.words = Suppliers.memoize(() -> listOf(known.words()));
  }

  private static WordList listOf(SearchableLexicon words) {
    return words instanceof WordList list
        ? list
        : WordList.of(words.alphabet(), words.startingWith("").map(Word::toString).toList());
  }

  /**
   * All the inoffensive words of a game's lexicon.
   *
   * @throws IllegalArgumentException if that cannot be searched
   */
  public static Vocabulary of(Rules rules) {
    return new Vocabulary(rules, Selection.full(rules));
  }

  /** The inoffensive words of a list that a game's lexicon accepts. */
  public static Vocabulary of(Rules rules, WordList known) {
    return new Vocabulary(rules, Selection.of(rules, known));
  }

  /**
   * The vocabulary {@code full}, {@code common} or {@code beginner}. The smaller two are tiers of
   * the bundled English list; for a lexicon in another language, they are its shorter words.
   */
  public static Vocabulary named(String name, Rules rules) {
    return switch (name) {
      case "full" -> of(rules);
      case "common" -> new Vocabulary(rules, Selection.common(rules));
      case "beginner" -> new Vocabulary(rules, Selection.beginner(rules));
      default ->
          throw new IllegalArgumentException("the vocabularies are full, common and beginner");
    };
  }

  /**
   * Whether a word is one that no English vocabulary holds, and no bot plays if it has any choice.
   */
  public static boolean isOffensive(Word word) {
    return OFFENSIVE.filter(list -> list.contains(word)).isPresent();
  }

  /** Does now what the first search of these words, and of the game's lexicon, would have to do. */
  public void buildIndexes() {
    known.words().prepare();
    known.lexicon().prepare();
  }

  /** The words, to be searched. */
  public WordList words() {
    return words.get();
  }

  /** For the other classes of this module; not API. */
  public KnownWords known() {
    return known;
  }
}
