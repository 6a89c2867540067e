package io.github.tilewright.dictionary.internal;

import com.google.common.collect.AbstractIterator;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A minimal directed acyclic word graph in one array. Words are arrays of letter indexes.
 *
 * <p>A node is a bitmap of the letters that may follow, in one int or two, and then one reference
 * for each of those letters, which a population count finds. A reference is the node's offset
 * shifted left, with the low bit set if a word ends there. Offset 0 is the node with no letters.
 */
public final class Dawg {
  public static final int ABSENT = 0;
  public static final int PRESENT = 1;
  public static final int UNKNOWN = 2;

  /** The most letters that an alphabet, and also a word, can have. */
  static final int LIMIT = 64;

  private static final int DEAD_END = 0;

  private final int[] nodes;
  private final boolean wide;
  private final int root;
  private final int size;

  Dawg(int[] nodes, boolean wide, int root, int size) {
    this.nodes = nodes;
    this.wide = wide;
    this.root = root;
    this.size = size;
  }

  /** Whether an alphabet's bitmaps need two ints. */
  static boolean isWide(int alphabetSize) {
    return alphabetSize > Integer.SIZE;
  }

  int[] nodes() {
    return nodes;
  }

  public int size() {
    return size;
  }

  public int root() {
    return root;
  }

  public static boolean endsWord(int node) {
    return (node & 1) != 0;
  }

  public long lettersAfter(int node) {
    int at = node >>> 1;
    long low = nodes[at] & 0xFFFF_FFFFL;
    return wide ? low | (long) nodes[at + 1] << Integer.SIZE : low;
  }

  /** Where a letter leads: to a dead end, if it may not follow. */
  public int child(int node, int letter) {
    // Shifting the letter's bit to the top drops the later letters, and makes it the sign.
    long upToLetter = lettersAfter(node) << ~letter;
    return upToLetter >= 0
        ? DEAD_END
        : nodes[(node >>> 1) + (wide ? 1 : 0) + Long.bitCount(upToLetter)];
  }

  public boolean contains(byte[] word) {
    return endsWord(follow(word));
  }

  /** Looks text up without copying it; {@link #UNKNOWN} if it has to be folded first. */
  public int find(String text, byte[] codeOfChar) {
    int node = root;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= codeOfChar.length || codeOfChar[c] < 0) {
        return UNKNOWN;
      }
      node = child(node, codeOfChar[c]);
      if (node == DEAD_END) {
        // An accent typed after this letter could still make it another one.
        return i + 1 < text.length() && text.charAt(i + 1) >= 0x300 ? UNKNOWN : ABSENT;
      }
    }
    return endsWord(node) ? PRESENT : ABSENT;
  }

  private int follow(byte[] letters) {
    int node = root;
    for (byte letter : letters) {
      node = child(node, letter);
    }
    return node;
  }

  /** The words with a prefix, in order. */
  public Iterator<byte[]> startingWith(byte[] prefix) {
    return new Walk(prefix);
  }

  /** A depth-first walk that keeps its own stack, so that it can pause at each word. */
  private final class Walk extends AbstractIterator<byte[]> {
    private final byte[] path;
    private final int[] trail;
    private final long[] untried;
    private final int floor;
    private int depth;
    private boolean arrived = true;

    Walk(byte[] prefix) {
      floor = prefix.length;
      depth = floor;
      path = Arrays.copyOf(prefix, floor + LIMIT);
      trail = new int[path.length + 1];
      untried = new long[path.length + 1];
      trail[depth] = follow(prefix);
    }

    @Override
    protected byte @Nullable [] computeNext() {
      while (depth >= floor) {
        if (arrived) {
          arrived = false;
          untried[depth] = lettersAfter(trail[depth]);
          if (endsWord(trail[depth])) {
            return Arrays.copyOf(path, depth);
          }
        } else if (untried[depth] == 0) {
          depth--;
        } else {
          path[depth] = (byte) Long.numberOfTrailingZeros(untried[depth]);
          untried[depth] &= untried[depth] - 1;
          trail[depth + 1] = child(trail[depth], path[depth]);
          depth++;
          arrived = true;
        }
      }
      return endOfData();
    }
  }

  /** The same words always give the same array, since the graph is minimal and built in order. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dawg that && root == that.root && Arrays.equals(nodes, that.nodes);
  }

  @Override
  public int hashCode() {
    return root;
  }
}
