package io.github.tilewright.bots.internal.taketwo;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Prefix;
import io.github.tilewright.dictionary.SearchableLexicon;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon as a trie in arrays, which is quicker to walk than {@link Prefix} objects. It is lazy:
 * a node is read from the lexicon when a search first reaches it.
 */
final class Trie {
  static final int ROOT = 0;
  static final int NONE = -1;

  /** For each node, a bit for each letter that can follow. */
  private long[] letters = new long[1];

  /**
   * The index of each node's first child, or 0 until the node has been read. The other children
   * follow it in letter order.
   */
  private int[] firstChild = new int[1];

  private @Nullable Prefix[] unread;
  private final BitSet words = new BitSet();
  private int size = 1;

  /** A trie for one thread, which grows as it is walked. */
  Trie(SearchableLexicon lexicon) {
    unread = new Prefix[] {lexicon.root()};
  }

  /** A trie with every node read, which no longer changes and so may be shared. */
  static Trie whole(SearchableLexicon lexicon) {
    Trie trie = new Trie(lexicon);
    trie.readAllBelow(ROOT);
    trie.resize(trie.size);
    trie.unread = new Prefix[0];
    return trie;
  }

  private void readAllBelow(int node) {
    read(node);
    for (int i = 0; i < Long.bitCount(letters[node]); i++) {
      readAllBelow(firstChild[node] + i);
    }
  }

  private void read(int node) {
    Prefix prefix = requireNonNull(unread[node]);
    unread[node] = null;
    words.set(node, prefix.isWord());
    firstChild[node] = size;
    for (Letter letter : prefix.nextLetters()) {
      if (size == letters.length) {
        resize(2 * size);
      }
      letters[node] |= 1L << letter.index();
      unread[size++] = prefix.plus(letter).get();
    }
  }

  private void resize(int nodes) {
    letters = Arrays.copyOf(letters, nodes);
    firstChild = Arrays.copyOf(firstChild, nodes);
    unread = Arrays.copyOf(unread, nodes);
  }

  private void reach(int node) {
    if (firstChild[node] == 0) {
      read(node);
    }
  }

  int size() {
    return size;
  }

  boolean isWord(int node) {
    if (node == NONE) {
      return false;
    }
    reach(node);
    return words.get(node);
  }

  /** Whether a node is a prefix of one letter. It must not be the root. */
  boolean isFirstLetter(int node) {
    return node <= Long.bitCount(letters[ROOT]);
  }

  long lettersAfter(int node) {
    reach(node);
    return letters[node];
  }

  /** The node that a letter leads to, or {@link #NONE}. */
  int child(int node, int letter) {
    long bit = 1L << letter;
    long present = lettersAfter(node);
    return (present & bit) == 0 ? NONE : firstChild[node] + Long.bitCount(present & (bit - 1));
  }
}
