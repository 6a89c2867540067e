package io.github.tilewright.dictionary;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches a lexicon with one rack of letters; see {@link SearchableLexicon#using}. It is immutable
 * and thread-safe, and answers in alphabet order with no repeats.
 */
public final class WordFinder {
  private static final byte[] NOTHING = {};

  private final Prefix root;
  private final @Nullable WordSet list;
  private final Letters rack;
  private final int blanks;

  /**
   * The keys of the rack's subsets; null if the lexicon has no index, or the rack has blanks or too
   * many subsets.
   */
  private final long @Nullable [] selections;

  WordFinder(Prefix root, @Nullable WordSet list, Letters rack, int blanks) {
    root.alphabet().checkSame(rack.alphabet());
    if (blanks < 0) {
      throw new IllegalArgumentException("the number of blanks cannot be " + blanks);
    }
    this.root = root;
    this.list = list;
    this.rack = rack;
    this.blanks = blanks;
    this.selections = list != null && blanks == 0 ? AnagramIndex.selectionsOf(rack.codes()) : null;
  }

  /** The words made from some or all of the rack. */
  public List<Word> words() {
    return extensionsOf(new Word(rack.alphabet(), NOTHING));
  }

  /** The words that keep every letter of a word, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Word word) {
    rack.alphabet().checkSame(word.alphabet());
    if (list == null || selections == null) {
      return RackWalk.extensionsOf(word, rack, blanks).all(root);
    }
    AnagramIndex built = list.indexIfBuilt();
    return built == null
        ? list.walk(RackWalk.extensionsOf(word, rack, blanks))
        : built.extensionsOf(word, rack, selections);
  }

  /** The words that keep all these letters, in any order, and add one or more of the rack. */
  public List<Word> extensionsOf(Letters kept) {
    return extensionsOf(new Word(kept.alphabet(), kept.codes()));
  }

  /**
   * Whether any of the {@link #words} passes a test. It stops at the first that does, and never
   * makes a list build its index.
   */
  public boolean anyWord(Predicate<? super Word> test) {
    return anyExtensionOf(new Word(rack.alphabet(), NOTHING), test);
  }

  /** As {@link #anyWord}, for the {@linkplain #extensionsOf(Word) extensions of a word}. */
  public boolean anyExtensionOf(Word word, Predicate<? super Word> test) {
    Objects.requireNonNull(test);
    rack.alphabet().checkSame(word.alphabet());
    AnagramIndex built = list == null ? null : list.indexIfBuilt();
    if (built == null || selections == null) {
      return RackWalk.extensionsOf(word, rack, blanks).any(root, test);
    }
    for (Word extension : built.extensionsOf(word, rack, selections)) {
      if (test.test(extension)) {
        return true;
      }
    }
    return false;
  }
}
