package io.github.tilewright.core.crossword;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.internal.Cursor;
import java.util.Map;

/**
 * A place on a grid. Cells sort in reading order.
 *
 * @param row grows downwards, and may be negative
 * @param column grows to the right, and may be negative
 */
public record Cell(int row, int column) implements Comparable<Cell>, PlainData {
  /**
   * Reads {@code ROW,COL}.
   *
   * @throws NotationException if the text is anything else
   */
  public static Cell parse(String text) {
    Cursor line = new Cursor(1, text);
    return line.finish(GridText.readCell(line));
  }

  /**
   * The cell some rows down and some columns to the right.
   *
   * @throws ArithmeticException if it lies beyond the range of an int
   */
  public Cell plus(int rows, int columns) {
    return new Cell(Math.addExact(row, rows), Math.addExact(column, columns));
  }

  /** The cell some steps further in a direction; backwards if they are negative. */
  public Cell step(Direction direction, int steps) {
    return switch (direction) {
      case ACROSS -> plus(0, steps);
      case DOWN -> plus(steps, 0);
    };
  }

  Cell transposed() {
    return new Cell(column, row);
  }

  @Override
  public Map<String, Object> toData() {
    return ImmutableMap.of("row", row, "column", column);
  }

  @Override
  public int compareTo(Cell other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }

  /** The cell as records write it: {@code ROW,COL}. */
  @Override
  public String toString() {
    return row + "," + column;
  }
}
