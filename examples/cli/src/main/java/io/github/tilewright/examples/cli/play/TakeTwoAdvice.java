package io.github.tilewright.examples.cli.play;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.bots.taketwo.Solution;
import io.github.tilewright.examples.bots.taketwo.Solver;
import io.github.tilewright.examples.cli.draw.TakeTwoTable;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Style;

/** The solver's help with a grid. */
@SuppressWarnings("deprecation")
public record TakeTwoAdvice(Thinking thinking, Style style, long seed) {
  /** What a player should do next, in words and as a record would have it. */
  public String hint(TakeTwoView view, Seat seat) {
    if (view.phase() == Phase.BUILDING && !view.hasResigned(seat)) {
      Solution solution = solve(view, seat);
      return describe(solution) + "\n  " + view.formatMove(TakeTwoMove.lay(seat, solution.grid()));
    }
    if (!view.waitingOn().contains(seat)) {
      return "There is nothing for this player to do.";
    }
    if (view.phase() == Phase.DEALT) {
      return "The tiles are face down until all are ready.\n  ready";
    }
    Ending ending = view.ending(seat).orElseThrow();
    Cell best = ending.counted().orElseThrow().tiles().firstKey();
    return "The best piece scores " + ending.score().total() + ".\n  keep " + best;
  }

  Solution solve(TakeTwoView view, Seat seat) {
    return Solver.of(view.rules(), thinking.vocabulary())
        .extend(view, seat, thinking.budget(), seed);
  }

  String describe(Solution solution) {
    return solution.hint() + "\n" + TakeTwoTable.grid(solution.grid(), style);
  }
}
