package io.github.tilewright.examples.bots.taketwo;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.bots.internal.taketwo.BestLayout;
import io.github.tilewright.bots.internal.taketwo.HandSolver;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.function.Consumer;

/**
 * Looks for the layout of a hand that scores the most, by the rules' own scorer.
 *
 * <pre>{@code
 * Optimiser optimiser = Optimiser.of(rules, Vocabulary.of(rules));
 * ScoredLayout best = optimiser.optimise(rules.tiles().tiles(), Budget.time(ofSeconds(30)), 1);
 * }</pre>
 *
 * <p>An optimiser is immutable and thread-safe. Each call stops when its layout is {@linkplain
 * ScoredLayout#isProvedBest proved best}, its budget is spent or its thread is interrupted. A
 * budget in steps and a seed give one result.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Solver}.
 */
@Deprecated
public final class Optimiser {
  private final HandSolver solver;

  private Optimiser(HandSolver solver) {
    this.solver = solver;
  }

  /** An optimiser that lays only the words of a vocabulary; see {@link Solver#of}. */
  public static Optimiser of(TakeTwo rules, Vocabulary vocabulary) {
    return new Optimiser(new HandSolver(rules, vocabulary.known()));
  }

  /**
   * The best layout found for a hand, with its top left corner on 0,0.
   *
   * @throws IllegalArgumentException for a hand that {@link Solver#solve} refuses
   */
  public ScoredLayout optimise(List<Tile> hand, Budget budget, long seed) {
    return new ScoredLayout(solver.optimise(hand, budget.limits(), seed, null));
  }

  /**
   * As {@link #optimise(List, Budget, long)}, and tells of each higher score as it is found, on the
   * calling thread.
   */
  public ScoredLayout optimise(
      List<Tile> hand, Budget budget, long seed, Consumer<? super ScoredLayout> progress) {
    requireNonNull(progress);
    Consumer<BestLayout> tell = better -> progress.accept(new ScoredLayout(better));
    return new ScoredLayout(solver.optimise(hand, budget.limits(), seed, tell));
  }
}
