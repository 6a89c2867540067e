package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The racks and words met while thinking about one move. There is one object for each, which
 * remembers what has been worked out about it: a search meets the same few again and again.
 */
final class Catalogue {
  /** Keeps a long think to some tens of megabytes. */
  private static final int MOST_REMEMBERED = 400_000;

  private final Inkwell rules;
  private final WordList known;
  private final Map<Letters, Rack> racks = new HashMap<>();
  private final Map<Word, Entry> entries = new HashMap<>();
  private int remembered;

  Catalogue(Inkwell rules, Vocabulary vocabulary) {
    this.rules = rules;
    this.known = vocabulary.words();
  }

  Inkwell rules() {
    return rules;
  }

  WordList known() {
    return known;
  }

  Rack rack(Letters letters) {
    return racks.computeIfAbsent(letters, absent -> new Rack(this, absent));
  }

  Entry entry(Word word) {
    return entries.computeIfAbsent(word, absent -> new Entry(this, absent));
  }

  /** Counts results that a rack has stored, and starts afresh when there are too many. */
  void remember(int results) {
    remembered += results;
    if (remembered > MOST_REMEMBERED) {
      racks.values().forEach(Rack::forget);
      racks.clear();
      entries.clear();
      remembered = 0;
    }
  }

  /** Whether the rules on length and rearranging allow a word, made afresh or from an old one. */
  static boolean fits(Inkwell rules, @Nullable Word old, Word word) {
    return word.length() >= rules.minWord()
        && word.length() <= rules.maxWord()
        && !(old != null && rules.mustRearrange() && word.contains(old));
  }
}
