package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.Dawg;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a list's {@link AnagramIndex} is worth building: once searches without it have cost
 * about as much as building it would. A program that searches a few times never pays for it.
 */
final class LazyIndex {
  /** Indexing one word takes about as long as this many steps of a walk. */
  private static final int STEPS_PER_WORD = 8;

  private final Alphabet alphabet;
  private final Dawg dawg;
  private final AtomicLong stepsWalked = new AtomicLong();
  private volatile @Nullable AnagramIndex index;

  LazyIndex(Alphabet alphabet, Dawg dawg) {
    this.alphabet = alphabet;
    this.dawg = dawg;
  }

  /** Where the searches without the index begin. */
  Prefix root() {
    return Prefix.rootOf(alphabet, dawg);
  }

  @Nullable AnagramIndex ifBuilt() {
    return index;
  }

  /** Does a search that the index would have sped up, and counts its cost. */
  List<Word> walk(RackWalk search) {
    List<Word> words = search.all(root());
    if (stepsWalked.addAndGet(search.steps()) > (long) STEPS_PER_WORD * dawg.size()) {
      build();
    }
    return words;
  }

  synchronized void build() {
    if (index == null) {
      index = new AnagramIndex(alphabet, dawg);
    }
  }
}
