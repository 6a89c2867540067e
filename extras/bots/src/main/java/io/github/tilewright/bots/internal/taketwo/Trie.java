package io.github.tilewright.bots.internal.taketwo;

import java.util.BitSet;
import java.util.List;

/**
 * Words as a tree of letter indexes, to be walked a letter at a time. It holds each word as its
 * alphabet spells it, so no path has C and H where there is a [CH] tile.
 */
final class Trie {
  static final int ROOT = 0;
  static final int NONE = -1;

  /** For each node, a bit for each letter that can follow. */
  private final long[] letters;

  /** A node's children lie side by side, in letter order, and after the node itself. */
  private final int[] firstChild;

  private final BitSet words = new BitSet();
  private int size = 1;

  /** Takes spellings in alphabet order, with no repeats. */
  Trie(List<byte[]> sorted) {
    int nodes = 1;
    byte[] previous = {};
    for (byte[] word : sorted) {
      int shared = 0;
      while (shared < previous.length && previous[shared] == word[shared]) {
        shared++;
      }
      nodes += word.length - shared;
      previous = word;
    }
    letters = new long[nodes];
    firstChild = new int[nodes];
    fill(ROOT, sorted, 0, sorted.size(), 0);
  }

  private void fill(int node, List<byte[]> sorted, int from, int to, int depth) {
    int start = from;
    if (start < to && sorted.get(start).length == depth) {
      words.set(node);
      start++;
    }
    for (int i = start; i < to; i++) {
      letters[node] |= 1L << sorted.get(i)[depth];
    }
    firstChild[node] = size;
    size += Long.bitCount(letters[node]);
    for (int child = firstChild[node]; start < to; child++) {
      int end = start + 1;
      while (end < to && sorted.get(end)[depth] == sorted.get(start)[depth]) {
        end++;
      }
      fill(child, sorted, start, end, depth + 1);
      start = end;
    }
  }

  int size() {
    return size;
  }

  boolean isWord(int node) {
    return node != NONE && words.get(node);
  }

  /** Whether a node other than the root is just one letter from it. */
  boolean isFirstLetter(int node) {
    return node <= Long.bitCount(letters[ROOT]);
  }

  long lettersAfter(int node) {
    return letters[node];
  }

  /** The node that a letter leads to, or {@link #NONE}. */
  int child(int node, int letter) {
    long bit = 1L << letter;
    long present = letters[node];
    return (present & bit) == 0 ? NONE : firstChild[node] + Long.bitCount(present & (bit - 1));
  }
}
