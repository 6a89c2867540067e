package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.dictionary.internal.AnagramIndex;
import io.github.tilewright.dictionary.internal.RackWalk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches a {@link WordList} with one rack of letters; see {@link WordList#using}. It is immutable
 * and thread-safe, and answers in alphabet order with no repeats.
 */
public final class WordFinder {
  private static final byte[] NOTHING = {};

  private final WordList list;
  private final byte[] rack;
  private final int blanks;

  /** Null when the rack has too many selections to list, and the words are walked instead. */
  private final long @Nullable [] selections;

  WordFinder(WordList list, Letters rack, int blanks) {
    checkArgument(blanks >= 0, "the number of blanks cannot be %s", blanks);
    this.list = list;
    this.rack = rack.codes();
    this.blanks = blanks;
    this.selections = blanks == 0 ? AnagramIndex.selectionsOf(this.rack) : null;
  }

  /** The words made from some or all of the rack. */
  public List<Word> words() {
    return find(NOTHING);
  }

  /** The words that keep every letter of a word, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Word word) {
    list.alphabet().checkSame(word.alphabet());
    return find(word.codes());
  }

  /** The words that keep all these letters, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Letters kept) {
    list.alphabet().checkSame(kept.alphabet());
    return find(kept.codes());
  }

  private List<Word> find(byte[] kept) {
    Findings found = new Findings(list.alphabet());
    if (selections == null) {
      RackWalk.extensionsOf(list.dawg(), kept, rack, blanks, found);
    } else if (selections.length > 1) {
      list.index().extensionsOf(kept, rack, selections, found);
    }
    return found.sorted();
  }
}
