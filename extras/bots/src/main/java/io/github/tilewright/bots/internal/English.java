package io.github.tilewright.bots.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The bundled English lists, which need not be installed, and a test for English lexicons. */
public final class English {
  private static final String ALL = "english-1";
  private static final String FAMILY = "english-family-2";
  static final String COMMON = "english-common-1";
  static final String BEGINNER = "english-beginner-1";
  private static final String OFFENSIVE = "english-offensive-2";

  /** Everyday words that no other language has many of. */
  private static final ImmutableList<String> TELLTALES =
      ImmutableList.of(
          "BRIGHT", "BROUGHT", "CHILD", "EACH", "ENOUGH", "KNOW", "MOUTH", "SHOULD", "THEIR",
          "THEY", "THICK", "WHICH", "WITHOUT", "WRITE", "YOUNG");

  private static final int SAMPLE = 1000;

  private English() {}

  static Optional<WordList> list(String name) {
    try {
      return Optional.of(WordList.load(name));
    } catch (IllegalArgumentException notInstalled) {
      return Optional.empty();
    }
  }

  /** The words that bots avoid in an English game. */
  public static Optional<WordList> offensive() {
    return list(OFFENSIVE);
  }

  /**
   * The bundled family list, if {@code words} is the full English list and {@code blocked} is the
   * offensive one. Reusing it may save building an index.
   */
  static Optional<WordList> bundledDifference(WordList words, Lexicon blocked) {
    boolean family =
        offensive().equals(Optional.of(blocked)) && list(ALL).equals(Optional.of(words));
    return family ? list(FAMILY) : Optional.empty();
  }

  /**
   * Whether a lexicon is English. If it has no language tag, its words decide, since many languages
   * use A to Z. It is English if it has most of {@link #TELLTALES}, or if most of its first 1,000
   * words are in the English list.
   */
  static boolean isLanguageOf(Lexicon lexicon) {
    if (lexicon instanceof WordList list && list.language().isPresent()) {
      return list.language().get().getLanguage().equals("en");
    } else if (hasMostOf(lexicon, TELLTALES)) {
      return true;
    }
    Optional<WordList> english = list(ALL);
    return english.isPresent()
        && lexicon instanceof SearchableLexicon searchable
        && hasMostOf(english.get(), firstWords(searchable));
  }

  private static List<String> firstWords(SearchableLexicon lexicon) {
    return lexicon.startingWith("").limit(SAMPLE).map(Word::toString).collect(Collectors.toList());
  }

  private static boolean hasMostOf(Lexicon lexicon, List<String> words) {
    return 2 * Iterables.size(Iterables.filter(words, lexicon::contains)) > words.size();
  }
}
