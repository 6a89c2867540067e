package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Interns the racks and words met while thinking about one move. Each caches what has been worked
 * out about it, since a search meets the same few again and again.
 */
final class WordCache {
  /** Limits a long search's cache to some tens of megabytes. */
  private static final int MOST_REMEMBERED = 400_000;

  private static final int NOBODY = -1;

  /** The house rules that are known to treat all the anagrams of a word alike. */
  private static final Set<String> BLIND_TO_SPELLING =
      Set.of("rack", "inkwell", "min-word", "max-word", "pass", "own-flourish");

  private final Inkwell rules;
  private final KnownWords known;
  private final Meter meter;
  private final boolean spellingMatters;

  /** The one player who keeps to the vocabulary, or {@link #NOBODY} if all of them do. */
  private final int advised;

  private final Map<Letters, Rack> racks = new HashMap<>();
  private final Map<Word, CachedWord> words = new HashMap<>();
  private int remembered;

  private WordCache(Inkwell rules, Settings settings, int advised) {
    this.rules = rules;
    this.known = settings.known();
    this.meter = settings.budget().start();
    this.advised = advised;
    this.spellingMatters =
        Inkwell.GAME.houseRules().stream()
            .filter(rule -> !rules.value(rule).equals(rule.defaultValue()))
            .anyMatch(rule -> !BLIND_TO_SPELLING.contains(rule.name()));
  }

  /** Starts a bot's move. A bot takes the others to know the same words as it does. */
  static WordCache forBot(InkwellView view, Settings settings) {
    return new WordCache(view.rules(), settings, NOBODY);
  }

  /** Starts on advice to the player on turn, whose rivals may know any word. */
  static WordCache forAdvice(InkwellView view, Settings settings) {
    return new WordCache(view.rules(), settings, Position.indexOf(view.turn()));
  }

  Inkwell rules() {
    return rules;
  }

  KnownWords known() {
    return known;
  }

  Meter meter() {
    return meter;
  }

  /** Whether a house rule in force may tell a word from its anagrams. */
  boolean spellingMatters() {
    return spellingMatters;
  }

  boolean keepsToVocabulary(int player) {
    return advised == NOBODY || advised == player;
  }

  SearchableLexicon rivalsWords() {
    return advised == NOBODY ? known.words() : known.orWholeLexiconOf(rules);
  }

  Rack rack(Letters letters) {
    return racks.computeIfAbsent(letters, absent -> new Rack(this, absent));
  }

  CachedWord word(Word word) {
    return words.computeIfAbsent(word, absent -> new CachedWord(this, absent));
  }

  OwnedWord owned(PageWord word) {
    return OwnedWord.of(word(word.word()), Position.indexOf(word.owner()), word.flourishes());
  }

  /** Counts the results that a rack has cached, and empties the cache when there are too many. */
  void remember(int results) {
    remembered += results;
    if (remembered > MOST_REMEMBERED) {
      racks.values().forEach(Rack::forget);
      racks.clear();
      words.clear();
      remembered = 0;
    }
  }
}
