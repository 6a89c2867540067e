package io.github.tilewright.dictionary.internal;

import java.util.Arrays;

/** Writes the nodes of a {@link Dawg}, children first, sharing any that is already there. */
final class DawgBuilder {
  /**
   * Assigned to {@code known} before a large allocation, so that the old table can be garbage
   * collected first.
   */
  private static final int[] RELEASED = {};

  private final boolean wide;
  private final int header;
  private int[] nodes;
  private int length;

  /** An open-addressed set of the offsets of the nodes so far. */
  private int[] known;

  private int knownCount;

  DawgBuilder(int alphabetSize) {
    this(alphabetSize, 0);
  }

  /** Starts with room for a graph of about so many ints. */
  DawgBuilder(int alphabetSize, int expectedLength) {
    nodes = new int[expectedLength + 1024];
    known = new int[Integer.highestOneBit(nodes.length)];
    wide = Dawg.isWide(alphabetSize);
    header = wide ? 2 : 1;
    length = header; // The node with no letters.
  }

  /** Returns the reference to a node, given one child for each of its letters. */
  int node(long letters, int[] children, boolean endsWord) {
    return (letters == 0 ? 0 : intern(letters, children) << 1) | (endsWord ? 1 : 0);
  }

  Dawg build(int root, int size) {
    known = RELEASED;
    return new Dawg(Arrays.copyOf(nodes, length), wide, root, size);
  }

  private int intern(long letters, int[] children) {
    int count = Long.bitCount(letters);
    if (length + header + count > nodes.length) {
      nodes = Arrays.copyOf(nodes, nodes.length * 2);
    }
    int draft = length;
    nodes[draft] = (int) letters;
    if (wide) {
      nodes[draft + 1] = (int) (letters >>> Integer.SIZE);
    }
    System.arraycopy(children, 0, nodes, draft + header, count);
    int slot = slotOf(draft);
    if (known[slot] != 0) {
      return known[slot];
    }
    known[slot] = draft;
    length += header + count;
    if (++knownCount * 2 > known.length) {
      grow();
    }
    return draft;
  }

  /** The slot that holds a node like this one, or else the free slot where it belongs. */
  private int slotOf(int node) {
    int width = widthOf(node);
    long hash = 0;
    for (int i = 0; i < width; i++) {
      hash = (hash + nodes[node + i]) * 0x9E3779B97F4A7C15L;
    }
    int slot = (int) (hash >>> Integer.SIZE) & (known.length - 1);
    while (known[slot] != 0 && !alike(known[slot], node, width)) {
      slot = (slot + 1) & (known.length - 1);
    }
    return slot;
  }

  private int widthOf(int node) {
    return header + Integer.bitCount(nodes[node]) + (wide ? Integer.bitCount(nodes[node + 1]) : 0);
  }

  private boolean alike(int one, int other, int width) {
    for (int i = 0; i < width; i++) {
      if (nodes[one + i] != nodes[other + i]) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    int slots = known.length * 2;
    known = RELEASED;
    known = new int[slots];
    for (int node = header; node < length; node += widthOf(node)) {
      known[slotOf(node)] = node;
    }
  }
}
