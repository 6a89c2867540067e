package io.github.tilewright.bots.internal;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.Optional;
import java.util.function.Predicate;

/** The part of a game's lexicon that a bot will volunteer. In English, no offensive word is. */
public final class KnownWords {
  /** The longest words of the two smaller vocabularies, in a language with no lists for them. */
  private static final int LONGEST_COMMON = 8;

  private static final int LONGEST_BEGINNER = 5;

  private final Lexicon lexicon;
  private final SearchableLexicon words;
  private final Optional<WordList> offensive;

  private KnownWords(Lexicon lexicon, SearchableLexicon words, Optional<WordList> offensive) {
    this.lexicon = lexicon;
    this.words = words;
    this.offensive = offensive;
  }

  /** All the inoffensive words of a game's lexicon. */
  public static KnownWords full(Rules rules) {
    if (rules.lexicon() instanceof SearchableLexicon lexicon) {
      return of(rules, lexicon);
    }
    throw new IllegalArgumentException(
        "this lexicon cannot be searched: give the bots a list of the words they know");
  }

  public static KnownWords common(Rules rules) {
    return tier(rules, English.COMMON, LONGEST_COMMON);
  }

  public static KnownWords beginner(Rules rules) {
    return tier(rules, English.BEGINNER, LONGEST_BEGINNER);
  }

  /** The inoffensive words of a list that a game's lexicon accepts. */
  public static KnownWords of(Rules rules, SearchableLexicon list) {
    checkArgument(
        list.alphabet().equals(rules.tiles().alphabet()),
        "%s is not in the alphabet of the %s tiles",
        list.name(),
        rules.tiles());
    Lexicon lexicon = rules.lexicon();
    // A lexicon that cannot be searched may show its language only through the list.
    boolean english = English.isLanguageOf(lexicon instanceof SearchableLexicon ? lexicon : list);
    Optional<WordList> offensive = english ? English.offensive() : Optional.empty();
    Predicate<Word> polite = word -> !isIn(offensive, word);
    if (!list.equals(lexicon)) {
      Predicate<Word> legal = word -> lexicon.contains(word.toString());
      return new KnownWords(lexicon, FilteredLexicon.of(list, polite.and(legal)), offensive);
    }
    if (!offensive.isPresent()) {
      return new KnownWords(lexicon, list, offensive);
    }
    if (English.list(English.ALL).equals(Optional.of(list))) {
      return new KnownWords(
          lexicon, WordList.load(English.FAMILY), offensive); // It may be indexed already.
    }
    return new KnownWords(
        lexicon,
        list instanceof WordList whole
            ? whole.minus(offensive.get())
            : new FilteredLexicon(list, polite),
        offensive);
  }

  /** A bundled list if the lexicon has most of it, and otherwise the lexicon's shorter words. */
  private static KnownWords tier(Rules rules, String bundled, int longest) {
    Lexicon lexicon = rules.lexicon();
    Optional<WordList> english =
        English.list(bundled).filter(list -> list.alphabet().equals(rules.tiles().alphabet()));
    boolean searchable = lexicon instanceof SearchableLexicon;
    if (english.isPresent() && (!searchable || English.isLanguageOf(lexicon))) {
      KnownWords shared = of(rules, english.get());
      if (!searchable || 2 * ((WordList) shared.words).size() > english.get().size()) {
        return shared;
      }
    }
    KnownWords full = full(rules);
    return new KnownWords(
        lexicon, FilteredLexicon.of(full.words, word -> word.length() <= longest), full.offensive);
  }

  public SearchableLexicon words() {
    return words;
  }

  /** The lexicon that the words were chosen from. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** Every word that a rival could play, as far as that can be searched. */
  public SearchableLexicon orWholeLexiconOf(Rules rules) {
    return rules.lexicon() instanceof SearchableLexicon all ? all : words;
  }

  public boolean contains(Word word) {
    return words.contains(word);
  }

  /** Whether a bot plays a word only when every legal move is as bad. */
  public boolean isOffensive(Word word) {
    return isIn(offensive, word);
  }

  private static boolean isIn(Optional<WordList> list, Word word) {
    return list.isPresent() && list.get().contains(word);
  }
}
