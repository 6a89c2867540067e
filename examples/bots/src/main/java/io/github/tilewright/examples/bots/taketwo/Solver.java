package io.github.tilewright.examples.bots.taketwo;

import io.github.tilewright.bots.internal.taketwo.HandSolver;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/**
 * Fits a hand into one crossword.
 *
 * <pre>{@code
 * Solver solver = Solver.of(rules, Vocabulary.of(rules));
 * Solution solution = solver.solve(rules.tiles().parse("QUIET?Z"), Budget.steps(100_000), 1);
 * }</pre>
 *
 * <p>A solver is immutable and thread-safe. Each call stops when its budget is spent or its thread
 * is interrupted, and answers with the best it has. A budget in steps and a seed give one result.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Solver}.
 */
@Deprecated
public final class Solver {
  private final HandSolver solver;

  private Solver(HandSolver solver) {
    this.solver = solver;
  }

  /**
   * A solver that lays only the words of a vocabulary, which was made for these rules' lexicon. The
   * first solver, optimiser or bot for a word list indexes it, which takes a moment.
   */
  public static Solver of(TakeTwo rules, Vocabulary vocabulary) {
    return new Solver(new HandSolver(rules, vocabulary.known()));
  }

  /**
   * Lays a hand out from scratch, with its top left corner on 0,0. Validators see it as a game of
   * solitaire with an empty bag.
   *
   * @throws IllegalArgumentException if the hand has more than 10,000 tiles or one from another
   *     alphabet; or if there are validators, and the box could not have given this hand
   */
  public Solution solve(List<Tile> hand, Budget budget, long seed) {
    return extend(hand, Crossword.empty(), budget, seed);
  }

  /**
   * Adds the rest of a hand to a grid, and moves few of the tiles that are on it. The grid may have
   * invalid runs and several groups. Its valid words may stay even if the vocabulary lacks them.
   *
   * @param hand all the player's tiles, those on the grid included
   * @throws IllegalArgumentException as {@link #solve} does, or if the hand lacks a tile on the
   *     grid
   */
  public Solution extend(List<Tile> hand, Crossword grid, Budget budget, long seed) {
    return new Solution(solver.fit(hand, grid, budget.limits(), seed));
  }

  /**
   * Extends a player's grid in a game, which is what validators then see.
   *
   * @throws IllegalArgumentException if the game has other rules, or no such seat
   */
  public Solution extend(TakeTwoView view, Seat seat, Budget budget, long seed) {
    return new Solution(solver.fit(view, seat, budget.limits(), seed));
  }
}
