package io.github.tilewright.examples.cli.draw;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The last position of either game, as SVG. */
public final class Picture {
  private static final int TILES_IN_A_ROW = 20;

  private final GameRecord<?> record;
  private final Canvas canvas;

  private Picture(GameRecord<?> record) {
    this.record = record;
    this.canvas = new Canvas(record.state().rules().tiles());
  }

  public static String of(GameRecord<?> record) {
    Picture picture = new Picture(record);
    View view = record.state().view();
    if (view instanceof InkwellView inkwell) {
      picture.drawInkwell(inkwell);
    } else if (view instanceof TakeTwoView takeTwo) {
      view.seats().forEach(seat -> picture.drawTakeTwo(takeTwo, seat));
    }
    if (view.seats().size() > 1) {
      picture.canvas.heading(Prose.standing(record));
    }
    return picture.canvas.toSvg(view.rules().game() + ". " + Prose.standing(record));
  }

  private void drawInkwell(InkwellView view) {
    List<Tile> inkwell = view.inkwell().stream().flatMap(Optional::stream).map(Tile::of).toList();
    if (!inkwell.isEmpty()) {
      canvas.heading("Inkwell");
      row(inkwell, view.bagSize() + " in the bag", Face.INK);
    }
    for (Seat seat : view.seats()) {
      canvas.heading(Prose.player(record, seat));
      double column = 0;
      for (PageWord word : view.page()) {
        if (word.owner().equals(seat)) {
          if (column > 0 && column + word.word().length() > TILES_IN_A_ROW) {
            canvas.advance(1.15);
            column = 0;
          }
          column = drawWord(view, word, column);
        }
      }
      canvas.advance(column > 0 ? 1.15 : 0);
      row(Lists.transform(view.rack(seat).toList(), Tile::of), "on the rack", Face.SPARE);
    }
  }

  /** Draws a word with its worth and its flourishes, and returns the column for the next. */
  private double drawWord(InkwellView view, PageWord word, double start) {
    int length = word.word().length();
    for (int i = 0; i < length; i++) {
      canvas.tile(Tile.of(word.word().letterAt(i)), 0, start + i, Face.PLAIN);
    }
    String flourishes = word.flourishes() == 0 ? "" : " ✦" + word.flourishes();
    return canvas.caption(view.worth(word) + flourishes, start + length);
  }

  private void drawTakeTwo(TakeTwoView view, Seat seat) {
    boolean alone = view.seats().size() == 1 && record.names().isEmpty();
    canvas.heading(
        alone
            ? "Take Two: " + Prose.count(view.score(seat).total(), "point")
            : Prose.player(record, seat));
    Crossword grid = view.grid(seat);
    if (!grid.isEmpty()) {
      Axis rows = Axis.rowsOf(grid);
      Axis columns = Axis.columnsOf(grid);
      Set<Cell> faults = TakeTwoTable.faults(view, seat);
      Crossword counted =
          view.ending(seat).map(end -> end.counted().orElse(Crossword.empty())).orElse(grid);
      canvas.board(rows, columns);
      grid.tiles()
          .forEach(
              (cell, tile) -> {
                Face sound = counted.at(cell).isPresent() ? Face.PLAIN : Face.SPARE;
                Face face = faults.contains(cell) ? Face.WRONG : sound;
                canvas.tile(tile, rows.placeOf(cell.row()), columns.placeOf(cell.column()), face);
              });
      canvas.advance(rows.lines().size() + 0.3);
    }
    row(view.unplaced(seat), "not placed", Face.SPARE);
  }

  private void row(List<Tile> tiles, String caption, Face face) {
    for (List<Tile> row : Lists.partition(tiles, TILES_IN_A_ROW)) {
      for (int i = 0; i < row.size(); i++) {
        canvas.tile(row.get(i), 0, i, face);
      }
      canvas.caption(caption, row.size());
      canvas.advance(1.15);
    }
  }
}
