package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.examples.cli.draw.Axis;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Tile;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A grid with its row and column numbers. A marked tile has a star, and a blank its {@code ?}. */
final class GridText {
  private static final int MOST_CELLS = 250_000;

  /**
   * The blank Braille pattern, which looks like a space and counts as left-to-right text. It keeps
   * a terminal from reordering a row. Many ignore the invisible marks that are meant for that.
   */
  private static final String LEFT_TO_RIGHT_SPACE = "\u2800";

  private final Crossword grid;
  private final boolean rightToLeft;
  private final Set<Cell> marked;
  private final Style style;
  private final Axis rows;
  private final Axis columns;
  private final int margin;
  private final int width;

  GridText(Crossword grid, Alphabet alphabet, Set<Cell> marked, Style style) {
    rightToLeft = alphabet.isRightToLeft();
    this.grid = grid;
    this.marked = marked;
    this.style = style;
    rows = Axis.rowsOf(grid);
    columns = Axis.columnsOf(grid, alphabet);
    margin = 2 + Math.max(2, Prose.widest(rows.lines().stream().map(String::valueOf)));
    Stream<Object> texts = Stream.concat(columns.lines().stream(), grid.tiles().values().stream());
    width = Math.max(2, Prose.widest(texts.map(String::valueOf)) + (rightToLeft ? 1 : 0));
  }

  String draw() {
    if ((long) rows.lines().size() * columns.lines().size() > MOST_CELLS) {
      return "  " + grid.toText();
    }
    StringJoiner text = new StringJoiner("\n");
    text.add(line("", column -> style.faint(Prose.padStart(column, width)) + " "));
    for (int row : rows.lines()) {
      if (rows.followsGap(row)) {
        text.add(style.faint(Prose.padStart("⋮", margin)));
      }
      text.add(line(String.valueOf(row), column -> cell(new Cell(row, column))));
    }
    return text.toString();
  }

  private String line(String label, IntFunction<String> cells) {
    StringBuilder line = new StringBuilder(style.faint(Prose.padStart(label, margin))).append(' ');
    for (int column : columns.lines()) {
      line.append(columns.followsGap(column) ? style.faint("… ") : "").append(cells.apply(column));
    }
    return line.toString().stripTrailing();
  }

  private String cell(Cell cell) {
    Optional<Tile> tile = grid.at(cell);
    if (tile.isEmpty()) {
      return style.faint(Prose.padStart("·", width)) + " ";
    }
    String face = Prose.padStart((rightToLeft ? LEFT_TO_RIGHT_SPACE : "") + tile.get(), width);
    return marked.contains(cell) ? style.wrong(face + "*") : style.tile(face + " ");
  }
}
