package io.github.tilewright.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.List;

/** Lists of tiles treated as multisets. */
public final class Tiles {
  private Tiles() {}

  /** Some tiles less others, as far as they are there, in their own order. */
  public static ImmutableList<Tile> minus(Iterable<Tile> tiles, Iterable<Tile> others) {
    Multiset<Tile> toRemove = HashMultiset.create(others);
    ImmutableList.Builder<Tile> left = ImmutableList.builder();
    for (Tile tile : tiles) {
      if (!toRemove.remove(tile)) {
        left.add(tile);
      }
    }
    return left.build();
  }

  /** The wanted tiles that a sorted hand lacks. It costs little more for a larger hand. */
  public static ImmutableList<Tile> missingFrom(List<Tile> sortedHand, List<Tile> wanted) {
    Multiset<Tile> found = HashMultiset.create();
    ImmutableList.Builder<Tile> missing = ImmutableList.builder();
    for (Tile tile : wanted) {
      int copy = firstNotBefore(tile, sortedHand) + found.add(tile, 1);
      if (copy >= sortedHand.size() || !sortedHand.get(copy).equals(tile)) {
        missing.add(tile);
      }
    }
    return missing.build();
  }

  private static int firstNotBefore(Tile tile, List<Tile> sorted) {
    // A search that never finds a match gives the place before all the equal tiles.
    return -1 - Collections.binarySearch(sorted, tile, (a, b) -> a.compareTo(b) < 0 ? -1 : 1);
  }

  /** Refuses a position with more of some tile than the box has. */
  public static void checkWithin(TileSet set, Multiset<Tile> used) {
    for (Tile tile : ImmutableList.sortedCopyOf(used.elementSet())) {
      checkArgument(tile.equals(tile.lifted()), "%s is in play, and cannot be drawn or held", tile);
      checkArgument(
          used.count(tile) <= set.count(tile),
          "there are %s of %s, but the %s set has %s",
          used.count(tile),
          tile,
          set,
          set.count(tile));
    }
  }

  /** Asks for a guess at the order of some tiles, and checks that it holds just those. */
  public static ImmutableList<Tile> rearranged(List<Tile> tiles, Shuffle shuffle) {
    ImmutableList<Tile> order = ImmutableList.copyOf(shuffle.arrange(tiles));
    checkArgument(
        order.size() == tiles.size() && minus(order, tiles).isEmpty(),
        "the guess must hold exactly the unseen tiles");
    return order;
  }
}
