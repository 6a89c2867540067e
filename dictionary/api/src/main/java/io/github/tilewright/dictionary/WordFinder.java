package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkArgument;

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
  private final Letters rack;
  private final int blanks;

  /** Null when the rack has too many selections to list, and the words are walked instead. */
  private final long @Nullable [] selections;

  WordFinder(WordList list, Letters rack, int blanks) {
    checkArgument(blanks >= 0, "the number of blanks cannot be %s", blanks);
    this.list = list;
    this.rack = rack;
    this.blanks = blanks;
    this.selections = blanks == 0 ? AnagramIndex.selectionsOf(rack.codes()) : null;
  }

  /** The words made from some or all of the rack. */
  public List<Word> words() {
    return find(new Word(list.alphabet(), NOTHING));
  }

  /** The words that keep every letter of a word, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Word word) {
    list.alphabet().checkSame(word.alphabet());
    return find(word);
  }

  /** The words that keep all these letters, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Letters kept) {
    list.alphabet().checkSame(kept.alphabet());
    return find(new Word(list.alphabet(), kept.codes()));
  }

  private List<Word> find(Word kept) {
    return selections != null
        ? list.index().extensionsOf(kept, rack, selections)
        : list.walk(
            found -> RackWalk.extensionsOf(list.dawg(), kept.codes(), rack.codes(), blanks, found));
  }
}
