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
  /** Not a node: the text is too short for the table of prefixes, or must be folded first. */
  public static final int UNFOLDED = -1;

  /** The most letters that an alphabet, and also a word, can have. */
  static final int LIMIT = 64;

  /** The length of the prefixes in the table. */
  private static final int PREFIX_LENGTH = 3;

  private final int[] nodes;
  private final boolean wide;
  private final int root;
  private final int size;

  /**
   * Caches the node of each three-letter prefix, so a look-up skips three steps. It holds the
   * node's bitwise complement, so that 0 means not yet known. A race is harmless, since every
   * thread writes the same value.
   */
  private final int[] nodeOfPrefix;

  private final int letterBits;

  Dawg(int[] nodes, boolean wide, int root, int size) {
    this.nodes = nodes;
    this.wide = wide;
    this.root = root;
    this.size = size;
    this.letterBits = wide ? 6 : 5;
    this.nodeOfPrefix = new int[1 << (PREFIX_LENGTH * letterBits)];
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

  /** The child node for a letter, or 0 (the node with no letters) if that letter cannot follow. */
  public int child(int node, int letter) {
    // Shifting the letter's bit to the top drops the later letters, and makes it the sign.
    int at = node >>> 1;
    if (wide) {
      long upToLetter = lettersAfter(node) << ~letter;
      return nodes[at + 1 + Long.bitCount(upToLetter)] & (int) (upToLetter >> 63);
    }
    int upToLetter = nodes[at] << ~letter;
    return nodes[at + Integer.bitCount(upToLetter)] & (upToLetter >> 31);
  }

  public boolean contains(byte[] word) {
    int node = root;
    for (byte letter : word) {
      node = child(node, letter);
    }
    return endsWord(node);
  }

  /**
   * The node that a text reaches, or {@link #UNFOLDED}. It does not stop early at a dead end: that
   * branch would cost more in mispredictions than the steps that it saved.
   */
  public int follow(String text, byte[] codeOfChar) {
    int prefix = 0;
    for (int i = 0; i < PREFIX_LENGTH; i++) {
      prefix = (prefix << letterBits) | codeAt(text, i, codeOfChar);
    }
    if (prefix < 0) {
      return UNFOLDED;
    }
    int cached = nodeOfPrefix[prefix];
    int node = cached != 0 ? ~cached : cache(prefix);
    for (int i = PREFIX_LENGTH; i < text.length(); i++) {
      int letter = codeAt(text, i, codeOfChar);
      if (letter < 0) {
        return UNFOLDED;
      }
      node = child(node, letter);
    }
    return node;
  }

  private int cache(int prefix) {
    int node = root;
    for (int i = PREFIX_LENGTH - 1; i >= 0; i--) {
      node = child(node, (prefix >>> (i * letterBits)) & ((1 << letterBits) - 1));
    }
    nodeOfPrefix[prefix] = ~node;
    return node;
  }

  private static int codeAt(String text, int index, byte[] codeOfChar) {
    char c = index < text.length() ? text.charAt(index) : Character.MAX_VALUE;
    return c < codeOfChar.length ? codeOfChar[c] : -1;
  }

  /** Every word, in order. */
  public Iterator<byte[]> words() {
    return new Walk();
  }

  /** A depth-first walk that keeps its own stack, so that it can pause at each word. */
  private final class Walk extends AbstractIterator<byte[]> {
    private final byte[] path = new byte[LIMIT];
    private final int[] trail = new int[LIMIT + 1];
    private final long[] untried = new long[LIMIT + 1];
    private int depth;
    private boolean arrived = true;

    Walk() {
      trail[0] = root;
    }

    @Override
    protected byte @Nullable [] computeNext() {
      while (depth >= 0) {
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
