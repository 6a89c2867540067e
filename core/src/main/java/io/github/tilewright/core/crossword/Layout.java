package io.github.tilewright.core.crossword;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Finds the runs and groups on a grid from its sorted tiles, so that empty space costs nothing. */
final class Layout {
  private Layout() {}

  static List<Run> runs(ImmutableSortedMap<Cell, Tile> tiles) {
    ImmutableList.Builder<Run> runs = ImmutableList.builder();
    for (Direction direction : Direction.values()) {
      boolean across = direction == Direction.ACROSS;
      ImmutableSortedMap<Cell, Tile> rows = across ? tiles : mapped(tiles, Cell::transposed);
      List<Cell> cells = rows.keySet().asList();
      for (int first = 0, end; first < cells.size(); first = end) {
        end = endOfStretch(cells, first);
        if (end - first > 1) {
          List<Cell> stretch = cells.subList(first, end);
          runs.add(
              new Run(
                  direction,
                  across ? stretch : Lists.transform(stretch, Cell::transposed),
                  rows.values().asList().subList(first, end)));
        }
      }
    }
    return runs.build();
  }

  /** Each unbroken stretch of a row, lone tiles included. */
  static List<ImmutableSortedMap<Cell, Tile>> stretches(ImmutableSortedMap<Cell, Tile> tiles) {
    List<ImmutableSortedMap<Cell, Tile>> stretches = new ArrayList<>();
    List<Cell> cells = tiles.keySet().asList();
    for (int first = 0, end; first < cells.size(); first = end) {
      end = endOfStretch(cells, first);
      stretches.add(tiles.subMap(cells.get(first), true, cells.get(end - 1), true));
    }
    return stretches;
  }

  private static int endOfStretch(List<Cell> cells, int first) {
    int end = first + 1;
    while (end < cells.size() && isLeftOf(cells.get(end - 1), cells.get(end))) {
      end++;
    }
    return end;
  }

  private static boolean isLeftOf(Cell left, Cell right) {
    return left.row() == right.row() && left.column() + 1 == right.column();
  }

  static List<ImmutableSortedMap<Cell, Tile>> groups(ImmutableSortedMap<Cell, Tile> tiles) {
    int[] firsts = firstsOfGroups(tiles.keySet().asList());
    Map<Integer, ImmutableSortedMap.Builder<Cell, Tile>> groups = new LinkedHashMap<>();
    int index = 0;
    for (Map.Entry<Cell, Tile> tile : tiles.entrySet()) {
      groups.computeIfAbsent(firsts[index++], first -> ImmutableSortedMap.naturalOrder()).put(tile);
    }
    List<ImmutableSortedMap<Cell, Tile>> built = new ArrayList<>();
    groups.values().forEach(group -> built.add(group.buildOrThrow()));
    return built;
  }

  /** The first cell of each group, in reading order. */
  static List<Cell> corners(ImmutableSortedMap<Cell, Tile> tiles) {
    List<Cell> cells = tiles.keySet().asList();
    int[] firsts = firstsOfGroups(cells);
    List<Cell> corners = new ArrayList<>();
    for (int index = 0; index < firsts.length; index++) {
      if (firsts[index] == index) {
        corners.add(cells.get(index));
      }
    }
    return corners;
  }

  /**
   * For each of some sorted cells, the index of the first cell in its group. This is union-find: a
   * cell is joined to the one on its left and the one above it.
   */
  private static int[] firstsOfGroups(List<Cell> cells) {
    int[] earlier = new int[cells.size()];
    for (int index = 0, above = 0; index < earlier.length; index++) {
      Cell cell = cells.get(index);
      earlier[index] = index;
      if (index > 0 && isLeftOf(cells.get(index - 1), cell)) {
        join(earlier, index - 1, index);
      }
      while (compareWithAbove(cells.get(above), cell) < 0) {
        above++;
      }
      if (compareWithAbove(cells.get(above), cell) == 0) {
        join(earlier, above, index);
      }
    }
    for (int index = 0; index < earlier.length; index++) {
      earlier[index] = earlier[earlier[index]];
    }
    return earlier;
  }

  /** Compares one cell with the place just above another, in reading order. */
  private static int compareWithAbove(Cell one, Cell other) {
    int rows = Long.compare(one.row(), other.row() - 1L);
    return rows != 0 ? rows : Integer.compare(one.column(), other.column());
  }

  private static void join(int[] earlier, int one, int other) {
    int first = firstOf(earlier, one);
    int second = firstOf(earlier, other);
    earlier[Math.max(first, second)] = Math.min(first, second);
  }

  private static int firstOf(int[] earlier, int index) {
    int at = index;
    while (earlier[at] != at) {
      earlier[at] = earlier[earlier[at]];
      at = earlier[at];
    }
    return at;
  }

  static ImmutableSortedMap<Cell, Tile> mapped(Map<Cell, Tile> tiles, UnaryOperator<Cell> motion) {
    ImmutableSortedMap.Builder<Cell, Tile> moved = ImmutableSortedMap.naturalOrder();
    tiles.forEach((cell, tile) -> moved.put(motion.apply(cell), tile));
    return moved.buildOrThrow();
  }
}
