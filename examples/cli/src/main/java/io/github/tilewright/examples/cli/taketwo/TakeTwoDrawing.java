package io.github.tilewright.examples.cli.taketwo;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.draw.Axis;
import io.github.tilewright.examples.cli.draw.Canvas;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.draw.Face;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.draw.TileText;
import io.github.tilewright.examples.cli.terminal.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** One player's grid and loose tiles and, once building has ended, what became of them. */
public final class TakeTwoDrawing extends Drawing {
  private final TakeTwoView view;
  private final boolean anonymous;

  TakeTwoDrawing(GameRecord<?> record, TakeTwoView view) {
    super(record, view);
    this.view = view;
    anonymous = view.seats().size() == 1 && record.names().isEmpty();
  }

  @Override
  protected String overview(Style style) {
    return "";
  }

  @Override
  protected String standing() {
    boolean raced = view.rules().firstOut() && view.seats().size() > 1;
    return view.finisher()
        .filter(seat -> raced && view.howItEnded().equals(Optional.of("played")))
        .map(seat -> nameOf(seat) + " went out first, and won")
        .orElseGet(super::standing);
  }

  @Override
  protected void paint(Canvas canvas) {
    view.seats().forEach(seat -> paint(canvas, seat));
  }

  private void paint(Canvas canvas, Seat seat) {
    canvas.heading(
        anonymous ? "Take Two: " + Prose.count(view.score(seat).total(), "point") : player(seat));
    Crossword grid = view.grid(seat);
    if (!grid.isEmpty()) {
      Axis rows = Axis.rowsOf(grid);
      Axis columns = Axis.columnsOf(grid, view.rules().tiles().alphabet());
      Set<Cell> faults = faults(seat);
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
    canvas.row(view.unplaced(seat), "not placed", Face.SPARE);
  }

  @Override
  protected String detailsOf(Seat seat, Style style) {
    if (view.phase() == Phase.DEALT) {
      return "  The tiles are face down.\n";
    }
    TileText tiles = new TileText(view.rules().tiles(), style);
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(grid(view.grid(seat), view.rules(), faults(seat), style));
    Optional<Ending> ending = view.ending(seat);
    List<Run> invalid = ending.map(Ending::removedWords).orElseGet(() -> invalidRuns(seat));
    if (!invalid.isEmpty()) {
      String label = ending.isPresent() ? "  Removed as not words: " : "  Not words: ";
      text.add(style.wrong(label + invalid.stream().map(Run::toString).collect(joining("; "))));
    }
    ending.ifPresent(end -> explain(end, view.waitingOn().contains(seat)).forEach(text::add));
    if (!view.unplaced(seat).isEmpty()) {
      text.add(
          (ending.isPresent() ? "  Never placed: " : "  To place: ")
              + tiles.row(view.unplaced(seat)));
    }
    return text.toString();
  }

  public static String grid(Crossword grid, Rules rules, Style style) {
    return grid(grid, rules, Set.of(), style);
  }

  private static String grid(Crossword grid, Rules rules, Set<Cell> marked, Style style) {
    return new GridText(grid, rules.tiles().alphabet(), marked, style).draw();
  }

  /** The cells to mark: those in invalid runs or, at the end, those whose tiles were lifted. */
  private Set<Cell> faults(Seat seat) {
    return view.ending(seat)
        .<Set<Cell>>map(ending -> ending.lifted().tiles().keySet())
        .orElseGet(
            () -> invalidRuns(seat).stream().flatMap(run -> run.cells().stream()).collect(toSet()));
  }

  private List<Run> invalidRuns(Seat seat) {
    return view.grid(seat).invalidRuns(view.rules().lexicon(), view.rules().minWord());
  }

  private static List<String> explain(Ending ending, boolean undecided) {
    List<String> lines = new ArrayList<>();
    if (!ending.lifted().isEmpty()) {
      lines.add(
          ending.lifted().tiles().entrySet().stream()
              .map(tile -> tile.getValue() + " " + tile.getKey())
              .collect(joining("; ", "  Lifted with them (*): ", "")));
    }
    if (ending.pieces().isEmpty()) {
      lines.add("  No piece is left.");
    }
    Crossword counted = ending.counted().orElse(Crossword.empty());
    for (Crossword piece : ending.pieces()) {
      List<String> words = Lists.transform(piece.runs(), Run::text);
      lines.add(
          "  Piece at "
              + piece.tiles().firstKey()
              + " ("
              + (words.size() <= 4 ? String.join(", ", words) : Prose.count(words.size(), "word"))
              + "): "
              + (piece.equals(counted) && !undecided ? "kept, for " : "keeping it would score ")
              + ending.scoreKeeping(piece).total());
    }
    return lines;
  }
}
