package io.github.tilewright.core.kit;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Prefix;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A lexicon that notes each word that it is asked about and has. Searches are not noted. */
class LookUps implements Lexicon {
  final List<Word> found = new ArrayList<>();
  private final GameRules<?> rules;

  private LookUps(GameRules<?> rules) {
    this.rules = rules;
  }

  /** The lexicon of some rules, which can be searched if theirs can. */
  static LookUps in(GameRules<?> rules) {
    return rules.lexicon() instanceof SearchableLexicon
        ? new Searchable(rules)
        : new LookUps(rules);
  }

  @Override
  public final boolean contains(String word) {
    boolean has = rules.lexicon().contains(word);
    if (has) {
      rules.spelling().tryWord(word).ifPresent(found::add);
    }
    return has;
  }

  public final boolean contains(Word word) {
    return rules.isWord(word) && found.add(word);
  }

  @Override
  public final String name() {
    return rules.lexicon().name();
  }

  @Override
  public final Optional<String> fingerprint() {
    return rules.lexicon().fingerprint();
  }

  private static final class Searchable extends LookUps implements SearchableLexicon {
    private final SearchableLexicon words;

    Searchable(GameRules<?> rules) {
      super(rules);
      words = rules.searchableLexicon();
    }

    @Override
    public Alphabet alphabet() {
      return words.alphabet();
    }

    @Override
    public boolean hasPrefix(String prefix) {
      return words.hasPrefix(prefix);
    }

    @Override
    public Prefix root() {
      return words.root();
    }

    @Override
    public WordFinder using(Letters rack, int blanks) {
      return words.using(rack, blanks);
    }
  }
}
