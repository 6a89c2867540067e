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
  /** Not a node: the text is shorter than an opening, or must be folded first. */
  public static final int UNFOLDED = -1;

  /** The most letters that an alphabet, and also a word, can have. */
  static final int LIMIT = 64;

  /** How many first letters a table takes at once. */
  private static final int OPENING = 3;

  private final int[] nodes;
  private final boolean wide;
  private final int root;
  private final int size;

  /** Where each opening leads. Every step waits for the last, so a look-up starts from here. */
  private final int[] afterOpening;

  private final int letterBits;

  Dawg(int[] nodes, boolean wide, int root, int size) {
    this.nodes = nodes;
    this.wide = wide;
    this.root = root;
    this.size = size;
    this.letterBits = wide ? 6 : 5;
    this.afterOpening = new int[1 << (OPENING * letterBits)];
    findOpenings(root, 0, 0);
  }

  private void findOpenings(int node, int opening, int depth) {
    if (depth == OPENING) {
      afterOpening[opening] = node;
      return;
    }
    for (long letters = lettersAfter(node); letters != 0; letters &= letters - 1) {
      int letter = Long.numberOfTrailingZeros(letters);
      findOpenings(child(node, letter), (opening << letterBits) | letter, depth + 1);
    }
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

  /** Where a letter leads: to the node with no letters, if it may not follow. */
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
    return endsWord(follow(word));
  }

  /**
   * Where a text leads, or {@link #UNFOLDED}. It goes on past a dead end, since a branch on what it
   * loads would cost more, in mispredictions, than the steps that it saved.
   */
  public int follow(String text, byte[] codeOfChar) {
    int opening = 0;
    for (int i = 0; i < OPENING; i++) {
      opening = (opening << letterBits) | codeAt(text, i, codeOfChar);
    }
    if (opening < 0) {
      return UNFOLDED;
    }
    int node = afterOpening[opening];
    for (int i = OPENING; i < text.length(); i++) {
      int letter = codeAt(text, i, codeOfChar);
      if (letter < 0) {
        return UNFOLDED;
      }
      node = child(node, letter);
    }
    return node;
  }

  private static int codeAt(String text, int index, byte[] codeOfChar) {
    char c = index < text.length() ? text.charAt(index) : Character.MAX_VALUE;
    return c < codeOfChar.length ? codeOfChar[c] : -1;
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
