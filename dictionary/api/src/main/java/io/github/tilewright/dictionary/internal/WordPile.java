package io.github.tilewright.dictionary.internal;

import java.util.Arrays;

/**
 * Collects words in any order, repeats included, and makes a {@link Dawg} of them once. It keeps no
 * object for a word and sorts by radix, so millions fit in a small heap and take linear time.
 */
public final class WordPile {
  /** Pages spare a large pile from being copied whole each time it grows. */
  private static final int PAGE_BITS = 16;

  private static final int PAGE = 1 << PAGE_BITS;
  private static final byte END = 0;

  /** Each word as its letter indexes plus one, and then {@link #END}. */
  private byte[][] pages = new byte[1][];

  private int length;
  private int[] starts = new int[16];
  private int count;

  public void add(byte[] word) {
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, count + count / 2);
    }
    starts[count++] = length;
    for (byte letter : word) {
      append((byte) (letter + 1));
    }
    append(END);
  }

  /** A pile of the same words, which shares the full pages. */
  WordPile copy() {
    WordPile copy = new WordPile();
    copy.pages = pages.clone();
    if (length % PAGE != 0) {
      copy.pages[length >>> PAGE_BITS] = pages[length >>> PAGE_BITS].clone();
    }
    copy.length = length;
    copy.starts = starts.clone();
    copy.count = count;
    return copy;
  }

  private void append(byte value) {
    int page = length >>> PAGE_BITS;
    if (length % PAGE == 0) {
      pages = page < pages.length ? pages : Arrays.copyOf(pages, page * 2);
      pages[page] = new byte[PAGE];
    }
    pages[page][length++ % PAGE] = value;
  }

  private int at(int word, int depth) {
    int offset = starts[word] + depth;
    return pages[offset >>> PAGE_BITS][offset & (PAGE - 1)];
  }

  public Dawg toDawg(int alphabetSize) {
    Sorter sorter = new Sorter(new DawgBuilder(alphabetSize));
    int root = sorter.nodeOf(0, count, 0);
    return sorter.builder.build(root, sorter.distinct);
  }

  /** Sorts the words by their next letter, and builds the graph on the way back up. */
  private final class Sorter {
    private final DawgBuilder builder;
    private final int[][] children = new int[Dawg.LIMIT + 1][Dawg.LIMIT];
    private final int[] scratch = new int[count];
    private int distinct;

    Sorter(DawgBuilder builder) {
      this.builder = builder;
    }

    /** The node for a range of words that agree up to a depth. */
    int nodeOf(int from, int to, int depth) {
      sortByLetter(from, to, depth);
      boolean endsWord = false;
      long letters = 0;
      for (int first = from, last = from; first < to; first = last) {
        int value = at(first, depth);
        while (last < to && at(last, depth) == value) {
          last++;
        }
        if (value == END) {
          endsWord = true;
          distinct++;
        } else {
          children[depth][Long.bitCount(letters)] = nodeOf(first, last, depth + 1);
          letters |= 1L << (value - 1);
        }
      }
      return builder.node(letters, children[depth], endsWord);
    }

    private void sortByLetter(int from, int to, int depth) {
      if (isSorted(from, to, depth)) {
        return;
      }
      int[] next = new int[Dawg.LIMIT + 2];
      for (int word = from; word < to; word++) {
        next[at(word, depth) + 1]++;
      }
      for (int value = 1; value < next.length; value++) {
        next[value] += next[value - 1];
      }
      for (int word = from; word < to; word++) {
        scratch[next[at(word, depth)]++] = starts[word];
      }
      System.arraycopy(scratch, 0, starts, from, to - from);
    }

    private boolean isSorted(int from, int to, int depth) {
      for (int word = from + 1; word < to; word++) {
        if (at(word - 1, depth) > at(word, depth)) {
          return false;
        }
      }
      return true;
    }
  }
}
