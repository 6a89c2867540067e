package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.examples.bots.taketwo.Optimiser;
import io.github.tilewright.examples.bots.taketwo.Solution;
import io.github.tilewright.examples.bots.taketwo.Solver;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.function.BiPredicate;

/** The solvers under the names that they had in 1.0.0. Only that baseline loads this class. */
@SuppressWarnings("deprecation")
final class FormerSolver {
  private FormerSolver() {}

  static BiPredicate<List<Tile>, Long> of(TakeTwo rules, boolean optimise, boolean common) {
    Vocabulary vocabulary = Vocabulary.named(common ? "common" : "full", rules);
    vocabulary.buildIndexes();
    Budget budget = Budget.time(SolverFigures.PATIENCE);
    Optimiser optimiser = Optimiser.of(rules, vocabulary);
    Solver solver = Solver.of(rules, vocabulary);
    return (hand, seed) -> {
      if (optimise) {
        return optimiser.optimise(hand, budget, seed).reachesCeiling();
      }
      Solution solution = solver.solve(hand, budget, seed);
      return solution.isSolved() || solution.status() == Solution.Status.IMPOSSIBLE;
    };
  }
}
