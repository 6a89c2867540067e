package io.github.tilewright.examples.cli;

import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.taketwo.TakeTwoDrawing;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Fit some tiles into one crossword, and print the record.",
    footer = "%nExit status: 0 if solved, 1 if impossible or given up, 2 for a wrong call.")
final class SolveCommand extends PuzzleCommand {
  @Parameters(
      paramLabel = "TILES",
      arity = "1..*",
      description = "The hand, such as 'QUIETZ?'. A ? is a blank, and [CH] is one tile.")
  List<String> tiles = List.of();

  SolveCommand(Terminal terminal) {
    super(terminal, "10s");
  }

  @Override
  List<?> tiles(TakeTwo rules) {
    return tiles;
  }

  @Override
  Crossword search(Solver solver, List<Tile> hand, TakeTwo rules) {
    Solution solution = solver.solve(hand);
    if (!solution.grid().isEmpty()) {
      terminal.note(TakeTwoDrawing.grid(solution.grid(), rules, Style.PLAIN));
    }
    if (!solution.isSolved()) {
      throw Failure.of(
          (solution.status() == Solution.Status.IMPOSSIBLE
                  ? "impossible: no crossword of this vocabulary holds all these tiles"
                  : "gave up: there may be a crossword, so try more --time or --steps")
              + ". The best one found leaves "
              + Prose.list(solution.unplaced()));
    }
    return solution.grid();
  }
}
