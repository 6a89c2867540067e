package io.github.tilewright.dictionary.internal;

import java.util.Arrays;
import java.util.function.Consumer;

/** Searches the word graph itself, for racks with blanks or with too many selections to list. */
public final class RackWalk {
  private final Dawg dawg;
  private final int[] owed = new int[Dawg.LIMIT];
  private final int[] spare = new int[Dawg.LIMIT];
  private final byte[] path = new byte[Dawg.LIMIT];
  private final Consumer<byte[]> found;
  private final int keptCount;

  private RackWalk(Dawg dawg, byte[] kept, byte[] rack, Consumer<byte[]> found) {
    this.dawg = dawg;
    this.found = found;
    this.keptCount = kept.length;
    for (byte letter : kept) {
      owed[letter]++;
    }
    for (byte letter : rack) {
      spare[letter]++;
    }
  }

  /** Hands over each word with all the kept letters and one or more from the rack or its blanks. */
  public static void extensionsOf(
      Dawg dawg, byte[] kept, byte[] rack, int blanks, Consumer<byte[]> found) {
    new RackWalk(dawg, kept, rack, found).visit(dawg.root(), 0, kept.length, blanks);
  }

  private void visit(int node, int depth, int stillOwed, int blanks) {
    if (Dawg.endsWord(node) && stillOwed == 0 && depth > keptCount) {
      found.accept(Arrays.copyOf(path, depth));
    }
    for (long letters = dawg.lettersAfter(node); letters != 0; letters &= letters - 1) {
      int letter = Long.numberOfTrailingZeros(letters);
      path[depth] = (byte) letter;
      // Spending a kept letter before the rack, and the rack before a blank, loses no word.
      if (owed[letter] > 0) {
        owed[letter]--;
        visit(dawg.child(node, letter), depth + 1, stillOwed - 1, blanks);
        owed[letter]++;
      } else if (spare[letter] > 0) {
        spare[letter]--;
        visit(dawg.child(node, letter), depth + 1, stillOwed, blanks);
        spare[letter]++;
      } else if (blanks > 0) {
        visit(dawg.child(node, letter), depth + 1, stillOwed, blanks - 1);
      }
    }
  }
}
