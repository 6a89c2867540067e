package io.github.tilewright.bots;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.taketwo.BestLayout;
import io.github.tilewright.bots.internal.taketwo.HandSolver;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fits a Take Two hand into one crossword, or finds its highest score.
 *
 * <p>A solver is immutable and thread-safe. Each call stops when its time or steps are spent, and
 * answers with the best it has. If a hand is given without a game, validators see a game of
 * solitaire with an empty bag.
 */
public final class Solver {
  private final HandSolver solver;
  private final Settings settings;

  private Solver(TakeTwo rules, Settings settings) {
    this.solver = new HandSolver(rules, settings.known());
    this.settings = settings;
  }

  /** A solver with the {@linkplain BotOptions#defaults default} options. */
  public static Solver of(TakeTwo rules) {
    return of(rules, BotOptions.defaults());
  }

  /**
   * A solver for some rules. The first solver for a lexicon takes a moment to index the words, and
   * later ones reuse the index.
   *
   * @throws IllegalArgumentException if the vocabulary needs a lexicon that can be searched, or is
   *     in another alphabet than the tiles
   */
  public static Solver of(TakeTwo rules, BotOptions options) {
    return new Solver(rules, options.settingsFor(rules, Vocabulary.FULL));
  }

  /**
   * Lays a hand out from scratch, with its top left corner on 0,0.
   *
   * @throws IllegalArgumentException if the hand has more than 10,000 tiles or one from another
   *     alphabet; or if there are validators, and the tile set does not contain this hand
   */
  public Solution solve(List<Tile> hand) {
    return extend(hand, Crossword.empty());
  }

  /**
   * Adds the rest of a hand to a grid, and moves few of the tiles that are on it. The grid may have
   * invalid runs and several groups. Its valid words may stay even if the vocabulary lacks them.
   *
   * @param hand all the player's tiles, those on the grid included
   * @throws IllegalArgumentException as {@link #solve} does, or if the hand lacks a tile on the
   *     grid
   */
  public Solution extend(List<Tile> hand, Crossword grid) {
    return new Solution(solver.fit(hand, grid, settings.budget(), settings.seed()));
  }

  /**
   * Extends a player's grid in a game, which is what validators then see.
   *
   * @throws IllegalArgumentException if the game has other rules, or no such seat
   */
  public Solution extend(TakeTwoView view, Seat seat) {
    return new Solution(solver.fit(view, seat, settings.budget(), settings.seed()));
  }

  /**
   * The layout that scores the most by the rules' own scorer, with its top left corner on 0,0. The
   * search stops early once it is {@linkplain ScoredLayout#isProvedBest proved best}.
   *
   * @throws IllegalArgumentException as {@link #solve} does
   */
  public ScoredLayout optimise(List<Tile> hand) {
    return new ScoredLayout(solver.optimise(hand, settings.budget(), settings.seed(), null));
  }

  /** As {@link #optimise(List)}, and tells of each higher score, on the calling thread. */
  public ScoredLayout optimise(List<Tile> hand, Consumer<? super ScoredLayout> progress) {
    requireNonNull(progress);
    Consumer<BestLayout> tell = better -> progress.accept(new ScoredLayout(better));
    return new ScoredLayout(solver.optimise(hand, settings.budget(), settings.seed(), tell));
  }
}
