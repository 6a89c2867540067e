package io.github.tilewright.bots.internal.taketwo;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The heuristic of the beam search: how hard a {@link Band} will be to finish, given the tiles left
 * and the open columns. Each cost is roughly a negative log probability, so costs add.
 */
final class BandCosts {
  // These weights were tuned on the English set.
  private static final double RARITY = 1.6;
  private static final double REPEATS = 0.7;
  private static final double BLANK_WORTH = 3;
  private static final double COLUMNS = 0.7;
  private static final double IMBALANCE = 4;
  private static final double VOWEL_SHARE = 0.42;
  private static final double LEARNING_RATE = 0.5;

  /** The effective number of tiles that the search can try in each cell of a column. */
  private static final double CHOICES = 2;

  private final Workspace workspace;
  private final Trie trie;
  private final double[] leftoverCost = new double[Rack.KINDS];
  private final double[] repeats;
  private final double[] columnCost;
  private final BitSet complete = new BitSet();

  /** All the tiles must be on the rack. */
  BandCosts(Workspace workspace) {
    this.workspace = workspace;
    trie = workspace.index.shortWords();
    for (int letter = 0; letter < workspace.rules.tiles().alphabet().size(); letter++) {
      leftoverCost[letter] = RARITY * workspace.index.rarity(letter);
    }
    leftoverCost[Rack.BLANK] = -BLANK_WORTH;
    repeats =
        IntStream.rangeClosed(0, workspace.tiles.size())
            .mapToDouble(count -> REPEATS * StrictMath.log(Math.max(1, count)))
            .toArray();
    columnCost = new double[trie.size()];
    Arrays.fill(columnCost, Double.POSITIVE_INFINITY);
    survey(Trie.ROOT, 0);
  }

  /**
   * Fills in the column costs below a node, and returns the rough chance of finishing its prefix.
   */
  private double survey(int node, int depth) {
    workspace.meter.spend(1);
    complete.set(node, depth >= workspace.minWord && trie.isWord(node));
    double chance = complete.get(node) ? 1 : 0;
    for (long rest = trie.lettersAfter(node) & workspace.rack.playable();
        rest != 0;
        rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      double share = Math.max(0.1, workspace.rack.count(letter)) / workspace.rack.size();
      chance += CHOICES * share * survey(trie.child(node, letter), depth + 1);
    }
    columnCost[node] = -COLUMNS * StrictMath.log(chance);
    return chance;
  }

  /** Whether a node's prefix is a word that is long enough. */
  boolean isComplete(int node) {
    return complete.get(node);
  }

  /** The cost of an open column; infinite if it can never be a word. */
  double ofColumn(int node) {
    return columnCost[node];
  }

  /** The cost of one leftover tile, when the rack has {@code count} of its kind. */
  double ofTile(int kind, int count) {
    return leftoverCost[kind] + repeats[count];
  }

  /** The cost of having too many or too few vowels among the lettered tiles left. */
  double ofBalance(int vowels, int lettered) {
    double excess = vowels - VOWEL_SHARE * lettered;
    return IMBALANCE * excess * excess / (lettered + 1);
  }

  /** Raises the cost of each letter that the board has left out, or has in one word only. */
  void learn() {
    Board board = workspace.board;
    long missed = workspace.rack.letters();
    for (int i = 0; i < board.size(); i++) {
      int cell = board.cell(i);
      boolean alone = board.tile(cell) < Rack.BLANK && !board.touches(cell, board.down());
      missed |= alone ? 1L << board.letter(cell) : 0;
    }
    for (; missed != 0; missed &= missed - 1) {
      leftoverCost[Long.numberOfTrailingZeros(missed)] += LEARNING_RATE;
    }
  }
}
