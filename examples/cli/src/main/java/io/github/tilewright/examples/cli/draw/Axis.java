package io.github.tilewright.examples.cli.draw;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rows, or the columns, that are worth drawing: those with tiles, and one on either side. A
 * longer empty stretch is left out, so that a drawing's size never follows the distance.
 */
public final class Axis {
  private final List<Integer> lines;
  private final boolean descending;

  private Axis(Stream<Integer> used, boolean descending) {
    this.descending = descending;
    lines =
        used.flatMap(line -> Stream.of(line - 1, line, line + 1))
            .distinct()
            .sorted(order())
            .toList();
  }

  private Comparator<Integer> order() {
    return descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
  }

  public static Axis rowsOf(Crossword grid) {
    return new Axis(cellsOf(grid).map(Cell::row), false);
  }

  /** The columns from the left. Words run across in the direction of their script. */
  public static Axis columnsOf(Crossword grid, Alphabet alphabet) {
    return new Axis(cellsOf(grid).map(Cell::column), alphabet.isRightToLeft());
  }

  private static Stream<Cell> cellsOf(Crossword grid) {
    return grid.isEmpty() ? Stream.of(new Cell(0, 0)) : grid.tiles().keySet().stream();
  }

  public List<Integer> lines() {
    return lines;
  }

  /** Where a line is drawn, from 0. */
  public int placeOf(int line) {
    return Collections.binarySearch(lines, line, order());
  }

  /** Whether the lines just before this one are left out. */
  public boolean followsGap(int line) {
    return placeOf(line) > 0 && placeOf(descending ? line + 1 : line - 1) < 0;
  }
}
