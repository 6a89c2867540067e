package io.github.tilewright.examples.bots.inkwell;

import com.google.common.collect.Lists;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's letters in the {@link Catalogue}, and the words that they can make. */
final class Rack {
  private static final Option[] NO_OPTIONS = {};

  private final Catalogue catalogue;
  private final Letters letters;
  private final int points;
  private final int awkwardness;
  private final @Nullable Rack[] withOneMore;
  private @Nullable Options known;
  private @Nullable Options legal;

  /** A word that a rack can make, and the rack that is then left. */
  record Option(Entry entry, Rack rest) {}

  Rack(Catalogue catalogue, Letters letters) {
    this.catalogue = catalogue;
    this.letters = letters;
    Inkwell rules = catalogue.rules();
    List<Letter> sorted = letters.toList();
    List<Tile> tiles = Lists.transform(sorted, Tile::of);
    awkwardness = awkwardnessOf(sorted, rules.tiles());
    points = Score.of(rules.scorer(), List.of(), tiles, rules.tiles()).total();
    withOneMore = new Rack[letters.alphabet().size()];
  }

  private static int awkwardnessOf(List<Letter> sorted, TileSet set) {
    int marks = 0;
    for (int i = 0; i < sorted.size(); i++) {
      marks += Math.min(3, set.value(sorted.get(i)) / 2);
      marks += i > 0 && sorted.get(i).equals(sorted.get(i - 1)) ? 2 : 0;
    }
    return marks;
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

  /**
   * How hard the letters are to use: marks for repeats, and for rare ones, known by their value.
   */
  int awkwardness() {
    return awkwardness;
  }

  Rack plus(Letter letter) {
    Rack more = withOneMore[letter.index()];
    if (more == null) {
      more = catalogue.rack(letters.plus(letter));
      withOneMore[letter.index()] = more;
    }
    return more;
  }

  /** What the rack can make of the bot's vocabulary. */
  Options known() {
    if (known == null) {
      known = new Options(catalogue.known());
    }
    return known;
  }

  /** What it can make of the whole lexicon, which under {@code pass forced} is a list. */
  Options legal() {
    if (legal == null) {
      legal = new Options((WordList) catalogue.rules().lexicon());
    }
    return legal;
  }

  void forget() {
    Arrays.fill(withOneMore, null);
    known = null;
    legal = null;
  }

  /** The words of one list that this rack can make, each search done once. */
  final class Options {
    private final WordFinder finder;
    private final IdentityHashMap<Entry, Option[]> steals = new IdentityHashMap<>();
    private Option @Nullable [] writes;

    private Options(WordList words) {
      finder = words.using(letters);
    }

    Option[] writes() {
      if (writes == null) {
        writes = options(null, finder.words());
      }
      return writes;
    }

    Option[] steals(Entry old) {
      Option[] found = steals.get(old);
      if (found == null) {
        found = options(old, finder.extensionsOf(old.word()));
        steals.put(old, found);
      }
      return found;
    }

    private Option[] options(@Nullable Entry old, List<Word> words) {
      catalogue.remember(1 + words.size());
      if (words.isEmpty()) {
        return NO_OPTIONS;
      }
      Letters all = old == null ? letters : letters.plus(old.letters());
      List<Option> options = new ArrayList<>(words.size());
      for (Word word : words) {
        if (Catalogue.fits(catalogue.rules(), old == null ? null : old.word(), word)) {
          Entry entry = catalogue.entry(word);
          options.add(new Option(entry, catalogue.rack(all.minus(entry.letters()))));
        }
      }
      return options.toArray(NO_OPTIONS);
    }
  }
}
