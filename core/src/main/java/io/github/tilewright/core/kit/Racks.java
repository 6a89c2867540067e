package io.github.tilewright.core.kit;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Arithmetic on racks that may hold blanks. A blank that is laid as a letter, {@code ?S}, costs a
 * blank and never an S.
 */
public final class Racks {
  private Racks() {}

  /** The rack without one copy of each tile laid, as far as it has them. It keeps its order. */
  public static List<Tile> minus(List<Tile> rack, List<Tile> laid) {
    Multiset<Tile> toRemove = HashMultiset.create(Lists.transform(laid, Tile::lifted));
    return ImmutableList.copyOf(Iterables.filter(rack, tile -> !toRemove.remove(tile.lifted())));
  }

  /** The tiles laid that the rack lacks, for {@link Violations#tilesMissing}. */
  public static List<Tile> missing(List<Tile> rack, List<Tile> laid) {
    return minus(Lists.transform(laid, Tile::lifted), rack);
  }

  /** The tiles that spell a word from a rack, with blanks for the letters that it lacks. */
  public static Optional<List<Tile>> spell(List<Tile> rack, Word word) {
    List<Tile> left = new ArrayList<>(rack);
    ImmutableList.Builder<Tile> laid = ImmutableList.builder();
    for (int i = 0; i < word.length(); i++) {
      Tile tile = Tile.of(word.letterAt(i));
      if (left.remove(tile)) {
        laid.add(tile);
      } else if (left.remove(Tile.blank())) {
        laid.add(Tile.blankAs(word.letterAt(i)));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(laid.build());
  }
}
