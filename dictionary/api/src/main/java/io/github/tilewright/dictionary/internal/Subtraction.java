package io.github.tilewright.dictionary.internal;

/** Takes one word graph from another, node by node, which is far quicker than word by word. */
public final class Subtraction {
  private final Dawg whole;
  private final Dawg unwanted;
  private final DawgBuilder builder;
  private final int[][] children = new int[Dawg.LIMIT + 1][Dawg.LIMIT];

  /** By offset, the copy of each node that loses no word; 0 until it is made. */
  private final int[] copies;

  private int removed;

  private Subtraction(Dawg whole, Dawg unwanted, int alphabetSize) {
    this.whole = whole;
    this.unwanted = unwanted;
    this.builder = new DawgBuilder(alphabetSize, whole.nodes().length);
    this.copies = new int[whole.nodes().length];
  }

  /** The words of one graph that another lacks, laid out as a {@link WordPile} of them would be. */
  public static Dawg of(Dawg whole, Dawg unwanted, int alphabetSize) {
    Subtraction work = new Subtraction(whole, unwanted, alphabetSize);
    int root = work.subtract(whole.root(), unwanted.root(), 0);
    return work.builder.build(root, whole.size() - work.removed);
  }

  /** What is left of a node, given the node that the same prefix reaches in the unwanted words. */
  private int subtract(int node, int twin, int depth) {
    boolean dropped = Dawg.endsWord(node) && Dawg.endsWord(twin);
    removed += dropped ? 1 : 0;
    int endsWord = dropped ? 0 : node & 1;
    if (unwanted.lettersAfter(twin) != 0) {
      return subtractChildren(node, twin, depth) | endsWord;
    }
    if (copies[node >>> 1] == 0) {
      copies[node >>> 1] = subtractChildren(node, twin, depth);
    }
    return copies[node >>> 1] | endsWord;
  }

  private int subtractChildren(int node, int twin, int depth) {
    long kept = 0;
    for (long next = whole.lettersAfter(node); next != 0; next &= next - 1) {
      int letter = Long.numberOfTrailingZeros(next);
      int child = subtract(whole.child(node, letter), unwanted.child(twin, letter), depth + 1);
      if (child != 0) {
        children[depth][Long.bitCount(kept)] = child;
        kept |= 1L << letter;
      }
    }
    return builder.node(kept, children[depth], /* endsWord= */ false);
  }
}
