package io.github.tilewright.examples.cli;

import io.github.tilewright.bots.ScoredLayout;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.scoring.Tile;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Lay all the tiles for the highest score, and print the record.")
final class SolitaireCommand extends PuzzleCommand {
  @Parameters(paramLabel = "TILES", description = "A hand, in place of the whole set.")
  List<String> tiles = new ArrayList<>();

  private Duration nextNote = Duration.ZERO;

  SolitaireCommand(Terminal terminal) {
    super(terminal, "30s");
  }

  @Override
  List<?> tiles(TakeTwo rules) {
    return tiles.isEmpty() ? rules.tiles().tiles() : tiles;
  }

  @Override
  Crossword search(Solver solver, List<Tile> hand, TakeTwo rules) {
    Instant start = terminal.now();
    ScoredLayout best = solver.optimise(hand, found -> progress(found, start));
    String verdict = best.isProvedBest() ? "No layout scores more." : "A better layout may exist.";
    terminal.note(describe(best, Duration.between(start, terminal.now())) + ". " + verdict);
    return landscape(best.grid());
  }

  /** The same words and score, turned if need be to be wide like a screen. */
  private static Crossword landscape(Crossword grid) {
    Set<Cell> cells = grid.tiles().keySet();
    long rows = cells.stream().map(Cell::row).distinct().count();
    return rows > cells.stream().map(Cell::column).distinct().count() ? grid.transpose() : grid;
  }

  private void progress(ScoredLayout found, Instant start) {
    Duration spent = Duration.between(start, terminal.now());
    if (spent.compareTo(nextNote) >= 0) {
      nextNote = spent.plusSeconds(1);
      terminal.note(describe(found, spent));
    }
  }

  private static String describe(ScoredLayout layout, Duration spent) {
    return String.format(
        Locale.ROOT,
        "%.1f s: %d of %d tiles score %d%s",
        spent.toMillis() / 1000.0,
        layout.grid().size(),
        layout.grid().size() + layout.unplaced().size(),
        layout.score().total(),
        layout.ceiling().isPresent() ? " (ceiling " + layout.ceiling().getAsInt() + ")" : "");
  }
}
