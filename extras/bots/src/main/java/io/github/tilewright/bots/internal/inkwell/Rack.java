package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's letters in the {@link WordCache}, and the words that they can make. */
final class Rack {
  private static final Option[] NO_OPTIONS = {};

  private final WordCache cache;
  private final Letters letters;
  private final int points;
  private final int awkwardness;
  private final @Nullable Rack[] withOneMore;
  private @Nullable Options known;
  private @Nullable Options legal;

  /** A word that a rack can make, and the rack that is then left. */
  record Option(CachedWord cached, Rack rest) {}

  Rack(WordCache cache, Letters letters) {
    this.cache = cache;
    this.letters = letters;
    Inkwell rules = cache.rules();
    List<Letter> sorted = letters.toList();
    List<Tile> tiles = Tile.allOf(sorted);
    awkwardness = awkwardnessOf(sorted, rules.tiles());
    points = Score.of(rules.scorer(), ImmutableList.of(), tiles, rules.tiles()).total();
    withOneMore = new Rack[letters.alphabet().size()];
  }

  private static int awkwardnessOf(List<Letter> sorted, TileSet set) {
    int awkwardness = 0;
    for (int i = 0; i < sorted.size(); i++) {
      awkwardness += Math.min(3, set.value(sorted.get(i)) / 2);
      awkwardness += i > 0 && sorted.get(i).equals(sorted.get(i - 1)) ? 2 : 0;
    }
    return awkwardness;
  }

  Letters letters() {
    return letters;
  }

  int size() {
    return letters.size();
  }

  /** What the game's scorer pays for these letters if they are left over. */
  int points() {
    return points;
  }

  /** How hard the letters are to use: repeats count against them, and so do high values. */
  int awkwardness() {
    return awkwardness;
  }

  Rack plus(Letter letter) {
    Rack more = withOneMore[letter.index()];
    if (more == null) {
      more = cache.rack(letters.plus(letter));
      withOneMore[letter.index()] = more;
    }
    return more;
  }

  /** What the rack can make of the bot's vocabulary. */
  Options known() {
    if (known == null) {
      known = new Options(cache.known().words());
    }
    return known;
  }

  /** What it can make of the whole lexicon. */
  Options legal() {
    if (legal == null) {
      legal = new Options(cache.known().orWholeLexiconOf(cache.rules()));
    }
    return legal;
  }

  void forget() {
    Arrays.fill(withOneMore, null);
    known = null;
    legal = null;
  }

  /**
   * The writes and steals that this rack can make from one word list, ignoring rules about the
   * other words on the page. Each search is cached.
   */
  final class Options {
    private final WordFinder finder;
    private final IdentityHashMap<CachedWord, Option[]> steals = new IdentityHashMap<>();
    private Option @Nullable [] writes;

    private Options(SearchableLexicon words) {
      finder = words.using(letters);
    }

    Option[] writes() {
      if (writes == null) {
        writes = options(null, finder.words());
      }
      return writes;
    }

    Option[] steals(CachedWord old) {
      Option[] found = steals.get(old);
      if (found == null) {
        found = options(old, finder.extensionsOf(old.word()));
        steals.put(old, found);
      }
      return found;
    }

    private Option[] options(@Nullable CachedWord old, List<Word> words) {
      cache.remember(1 + words.size());
      if (words.isEmpty()) {
        return NO_OPTIONS;
      }
      Letters all = old == null ? letters : letters.plus(old.letters());
      List<Option> options = new ArrayList<>(words.size());
      for (Word word : words) {
        CachedWord cached = cache.word(word);
        if (cached.isAllowed(old, List.of())) {
          options.add(new Option(cached, cache.rack(all.minus(cached.letters()))));
        }
      }
      return options.toArray(NO_OPTIONS);
    }
  }
}
