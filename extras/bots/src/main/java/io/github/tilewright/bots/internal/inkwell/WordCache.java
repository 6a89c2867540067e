package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The racks and words met while thinking about one move. There is one object for each, which
 * remembers what has been worked out about it: a search meets the same few again and again.
 */
final class WordCache {
  /** Keeps a long think to some tens of megabytes. */
  private static final int MOST_REMEMBERED = 400_000;

  private static final int NOBODY = -1;

  private final Inkwell rules;
  private final KnownWords known;
  private final Meter meter;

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

  /** Counts results that a rack has stored, and starts afresh when there are too many. */
  void remember(int results) {
    remembered += results;
    if (remembered > MOST_REMEMBERED) {
      racks.values().forEach(Rack::forget);
      racks.clear();
      words.clear();
      remembered = 0;
    }
  }

  /** Whether the rules on length and rearranging allow a word, made afresh or from an old one. */
  static boolean fits(Inkwell rules, @Nullable Word old, Word word) {
    return !rules.isTooLong(word)
        && !(old == null ? rules.isTooShort(word) : rules.isNotRearranged(old, word));
  }
}
