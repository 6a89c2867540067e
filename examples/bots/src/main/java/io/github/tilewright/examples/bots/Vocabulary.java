package io.github.tilewright.examples.bots;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.List;

/**
 * The words that a bot knows, and will volunteer: some of those that the judging lexicon accepts,
 * and no offensive one. Making one reads through a whole list, so share it between games.
 */
public final class Vocabulary {
  private static final WordList OFFENSIVE = WordList.load("english-offensive-1");

  private final WordList words;
  private final Lexicon judge;

  private Vocabulary(WordList words, Lexicon judge) {
    this.judge = judge;
    this.words = words;
  }

  /**
   * All the inoffensive words of a game's lexicon.
   *
   * @throws IllegalArgumentException if that is not a {@link WordList}
   */
  public static Vocabulary of(Rules rules) {
    if (rules.lexicon() instanceof WordList list) {
      return of(rules, list);
    }
    throw new IllegalArgumentException(
        "this lexicon cannot be searched: give the bots a list of the words they know");
  }

  /** The inoffensive words of a list that a game's lexicon accepts. */
  public static Vocabulary of(Rules rules, WordList known) {
    checkArgument(
        known.alphabet().equals(rules.tiles().alphabet()),
        "%s is not in the alphabet of the %s tiles",
        known.name(),
        rules.tiles());
    Lexicon judge = rules.lexicon();
    if (known.equals(judge)
        && known.fingerprint().equals(WordList.load("english-1").fingerprint())) {
      return new Vocabulary(
          WordList.load("english-family-1"), judge); // The same words, ready made.
    }
    return new Vocabulary(
        known.filter(word -> !isOffensive(word) && judge.contains(word.toString())), judge);
  }

  /**
   * The vocabulary {@code full}, {@code common} or {@code beginner}. The smaller two are tiers of
   * the bundled English list; for a lexicon in another language, they are its shorter words.
   */
  public static Vocabulary named(String name, Rules rules) {
    return switch (name) {
      case "full" -> of(rules);
      case "common" -> tier(rules, WordList.load("english-common-1"), 8);
      case "beginner" -> tier(rules, WordList.load("english-beginner-1"), 5);
      default ->
          throw new IllegalArgumentException("the vocabularies are full, common and beginner");
    };
  }

  private static Vocabulary tier(Rules rules, WordList english, int longestElsewhere) {
    if (english.alphabet().equals(rules.tiles().alphabet())) {
      Vocabulary shared = of(rules, english);
      if (shared.words.size() * 2 > english.size() || !(rules.lexicon() instanceof WordList)) {
        return shared;
      }
    }
    WordList shorter = of(rules).words.filter(word -> word.length() <= longestElsewhere);
    return new Vocabulary(shorter, rules.lexicon());
  }

  /** Whether a word is one that no vocabulary holds, and no bot plays if it has any choice. */
  public static boolean isOffensive(Word word) {
    return OFFENSIVE.contains(word);
  }

  /** Does now what the first search of these words, and of the game's lexicon, would have to do. */
  public void buildIndexes() {
    Letters none = Letters.of(words.alphabet(), List.of());
    words.anagramsOf(none);
    if (judge instanceof WordList list) {
      list.anagramsOf(none);
    }
  }

  /** The words, to be searched. */
  public WordList words() {
    return words;
  }
}
