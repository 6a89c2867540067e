package io.github.tilewright.bots.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a vocabulary's words are picked from one lexicon. It holds no reference to that lexicon, so a
 * cache can keep it under a weak key without keeping the lexicon alive.
 */
public final class Selection {
  /** The longest words of the two smaller vocabularies, in a language with no lists for them. */
  private static final int LONGEST_COMMON = 8;

  private static final int LONGEST_BEGINNER = 5;

  private final Function<Lexicon, SearchableLexicon> pick;
  private final List<Lexicon> blocked;
  private final Alphabet alphabet;

  /**
   * If {@code pick} makes a new word list, that list is cached. Any other result refers to the
   * lexicon, so it is made again on each use.
   */
  @SuppressWarnings("ReferenceEquality")
  private Selection(Rules rules, Function<Lexicon, SearchableLexicon> pick, List<Lexicon> blocked) {
    SearchableLexicon words = pick.apply(rules.lexicon());
    this.pick = words instanceof WordList && words != rules.lexicon() ? lexicon -> words : pick;
    this.blocked = blocked;
    this.alphabet = words.alphabet();
  }

  /** All the inoffensive words of a game's lexicon. */
  public static Selection full(Rules rules) {
    checkArgument(
        rules.lexicon() instanceof SearchableLexicon,
        "this lexicon cannot be searched: give the bots a list of the words they know");
    return new Selection(rules, SearchableLexicon.class::cast, ImmutableList.of())
        .politeIn(rules, rules.lexicon());
  }

  public static Selection common(Rules rules) {
    return tier(rules, English.COMMON, LONGEST_COMMON);
  }

  public static Selection beginner(Rules rules) {
    return tier(rules, English.BEGINNER, LONGEST_BEGINNER);
  }

  /** The inoffensive words of a list that a game's lexicon accepts. */
  public static Selection of(Rules rules, SearchableLexicon list) {
    checkArgument(
        list.alphabet().equals(rules.tiles().alphabet()),
        "%s is not in the alphabet of the %s tiles",
        list.name(),
        rules.tiles());
    if (list.equals(rules.lexicon())) {
      return full(rules);
    }
    Function<Lexicon, SearchableLexicon> accepted =
        lexicon -> FilteredLexicon.of(list, Spelling.of(list.alphabet(), lexicon)::contains);
    // A lexicon that cannot be searched may show its language only through the list.
    return new Selection(rules, accepted, ImmutableList.of())
        .politeIn(rules, rules.lexicon() instanceof SearchableLexicon ? rules.lexicon() : list);
  }

  /** A bundled list if the lexicon has most of it, and otherwise the lexicon's shorter words. */
  private static Selection tier(Rules rules, String bundled, int longest) {
    Lexicon lexicon = rules.lexicon();
    Optional<WordList> english =
        English.list(bundled).filter(list -> list.alphabet().equals(rules.tiles().alphabet()));
    boolean searchable = lexicon instanceof SearchableLexicon;
    if (english.isPresent() && (!searchable || English.isLanguageOf(lexicon))) {
      Selection shared = of(rules, english.get());
      if (!searchable || 2 * ((WordList) shared.wordsOf(lexicon)).size() > english.get().size()) {
        return shared;
      }
    }
    Selection full = full(rules);
    return new Selection(
        rules,
        all -> FilteredLexicon.of(full.wordsOf(all), word -> word.length() <= longest),
        full.blocked);
  }

  private Selection politeIn(Rules rules, Lexicon language) {
    return English.isLanguageOf(language)
        ? English.offensive().map(offensive -> without(rules, offensive)).orElse(this)
        : this;
  }

  /** This selection less the words of a block list. */
  public Selection without(Rules rules, Lexicon more) {
    return new Selection(
        rules,
        lexicon -> minus(wordsOf(lexicon), more),
        ImmutableList.<Lexicon>builder().addAll(blocked).add(more).build());
  }

  private static SearchableLexicon minus(SearchableLexicon words, Lexicon blocked) {
    if (!(words instanceof WordList list)) {
      return new FilteredLexicon(words, word -> !blocked.contains(word.toString()));
    }
    return English.bundledDifference(list, blocked).orElseGet(() -> list.minus(blocked));
  }

  public Alphabet alphabet() {
    return alphabet;
  }

  SearchableLexicon wordsOf(Lexicon lexicon) {
    return pick.apply(lexicon);
  }

  boolean blocks(Word word) {
    return blocked.stream().anyMatch(list -> list.contains(word.toString()));
  }
}
