package io.github.tilewright.core.crossword;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Finds the runs and groups on a grid by sorting its tiles, so that empty space costs nothing. */
final class Layout {
  private Layout() {}

  static List<Run> runs(ImmutableSortedMap<Cell, Tile> tiles) {
    ImmutableList.Builder<Run> runs = ImmutableList.builder();
    for (Direction direction : Direction.values()) {
      boolean across = direction == Direction.ACROSS;
      ImmutableSortedMap<Cell, Tile> rows = across ? tiles : mapped(tiles, Cell::transposed);
      for (ImmutableSortedMap<Cell, Tile> stretch : stretches(rows)) {
        List<Cell> cells = stretch.keySet().asList();
        if (cells.size() > 1) {
          runs.add(
              new Run(
                  direction,
                  across ? cells : Lists.transform(cells, Cell::transposed),
                  stretch.values().asList()));
        }
      }
    }
    return runs.build();
  }

  /** Each unbroken stretch of a row, lone tiles included. */
  static List<ImmutableSortedMap<Cell, Tile>> stretches(ImmutableSortedMap<Cell, Tile> tiles) {
    List<ImmutableSortedMap<Cell, Tile>> stretches = new ArrayList<>();
    List<Cell> cells = tiles.keySet().asList();
    for (int first = 0, last = 0; last < cells.size(); last++) {
      if (last + 1 == cells.size() || !adjoin(cells.get(last), cells.get(last + 1))) {
        stretches.add(tiles.subMap(cells.get(first), true, cells.get(last), true));
        first = last + 1;
      }
    }
    return stretches;
  }

  private static boolean adjoin(Cell left, Cell right) {
    return left.row() == right.row() && left.column() + 1 == right.column();
  }

  static List<ImmutableSortedMap<Cell, Tile>> groups(ImmutableSortedMap<Cell, Tile> tiles) {
    List<ImmutableSortedMap<Cell, Tile>> groups = new ArrayList<>();
    Map<Cell, Tile> unvisited = new TreeMap<>(tiles);
    for (Cell first : tiles.keySet()) {
      if (unvisited.containsKey(first)) {
        groups.add(removeGroup(first, unvisited));
      }
    }
    return groups;
  }

  private static ImmutableSortedMap<Cell, Tile> removeGroup(Cell first, Map<Cell, Tile> unvisited) {
    ImmutableSortedMap.Builder<Cell, Tile> group = ImmutableSortedMap.naturalOrder();
    Deque<Cell> reached = new ArrayDeque<>(ImmutableList.of(first));
    while (!reached.isEmpty()) {
      Cell cell = reached.pop();
      Tile tile = unvisited.remove(cell);
      if (tile != null) {
        group.put(cell, tile);
        for (int step : new int[] {-1, 1}) {
          reached.push(new Cell(Ints.saturatedCast((long) cell.row() + step), cell.column()));
          reached.push(new Cell(cell.row(), Ints.saturatedCast((long) cell.column() + step)));
        }
      }
    }
    return group.buildOrThrow();
  }

  static ImmutableSortedMap<Cell, Tile> mapped(Map<Cell, Tile> tiles, UnaryOperator<Cell> motion) {
    ImmutableSortedMap.Builder<Cell, Tile> moved = ImmutableSortedMap.naturalOrder();
    tiles.forEach((cell, tile) -> moved.put(motion.apply(cell), tile));
    return moved.buildOrThrow();
  }
}
