package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.terminal.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** One player's grid and loose tiles and, once building has ended, what became of them. */
public final class TakeTwoTable {
  private TakeTwoTable() {}

  public static String draw(TakeTwoView view, Seat seat, Style style) {
    if (view.phase() == Phase.DEALT) {
      return "  The tiles are face down.\n";
    }
    TileText tiles = new TileText(view.rules().tiles(), style);
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(grid(view.grid(seat), faults(view, seat), style));
    Optional<Ending> ending = view.ending(seat);
    List<Run> invalid = ending.map(Ending::removedWords).orElseGet(() -> invalidRuns(view, seat));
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

  public static String grid(Crossword grid, Style style) {
    return grid(grid, Set.of(), style);
  }

  private static String grid(Crossword grid, Set<Cell> marked, Style style) {
    return new GridText(grid, marked, style).draw();
  }

  /** The cells to mark: those in invalid runs or, at the end, those whose tiles were lifted. */
  static Set<Cell> faults(TakeTwoView view, Seat seat) {
    return view.ending(seat)
        .<Set<Cell>>map(ending -> ending.lifted().tiles().keySet())
        .orElseGet(
            () ->
                invalidRuns(view, seat).stream()
                    .flatMap(run -> run.cells().stream())
                    .collect(toSet()));
  }

  private static List<Run> invalidRuns(TakeTwoView view, Seat seat) {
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
