package io.github.tilewright.examples.bots.taketwo;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
 */
public final class Optimiser {
  private static final long FIRST_TURN = 20_000;
  private static final int CHANGES_A_ROUND = 50;
  private static final int FEW_TILES = 8;

  /** With more tiles than this, there are too many layouts to try them all. */
  private static final int SMALL_HAND = 12;

  private final TakeTwo rules;
  private final WordIndex index;

  private Optimiser(TakeTwo rules, WordIndex index) {
    this.rules = rules;
    this.index = index;
  }

  /** An optimiser that lays only the words of a vocabulary; see {@link Solver#of}. */
  public static Optimiser of(TakeTwo rules, Vocabulary vocabulary) {
    return new Optimiser(rules, WordIndex.of(rules, vocabulary));
  }

  /**
   * The best layout found for a hand, with its top left corner on 0,0.
   *
   * @throws IllegalArgumentException for a hand that {@link Solver#solve} refuses
   */
  public ScoredLayout optimise(List<Tile> hand, Budget budget, long seed) {
    return improve(job(hand, budget, seed), null);
  }

  /**
   * As {@link #optimise(List, Budget, long)}, and tells of each higher score as it is found, on the
   * calling thread.
   */
  public ScoredLayout optimise(
      List<Tile> hand, Budget budget, long seed, Consumer<? super ScoredLayout> progress) {
    return improve(job(hand, budget, seed), requireNonNull(progress));
  }

  private Job job(List<Tile> hand, Budget budget, long seed) {
    return new Job(Judge.of(rules, hand), index, Crossword.empty(), new Effort(budget), seed);
  }

  /** Gives each search a turn, again and again, with twice the work each time. */
  static ScoredLayout improve(Job job, @Nullable Consumer<? super ScoredLayout> progress) {
    OptionalInt ceiling =
        Prices.isStandard(job.rules)
            ? OptionalInt.of(2 * job.hand.stream().mapToInt(job.rules.tiles()::value).sum())
            : OptionalInt.empty();
    ScoreGoal goal =
        new ScoreGoal(
            job,
            ceiling,
            layout -> {
              if (progress != null) {
                progress.accept(new ScoredLayout(job, layout, ceiling, false));
              }
            });
    LocalSearch local = new LocalSearch(job, goal);
    FullSearch full = new FullSearch(job, goal, true);
    local.salvage(job.given);
    boolean searchedAll = false;
    for (long work = FIRST_TURN; !searchedAll && !goal.isMet() && !job.effort.isOver(); work *= 2) {
      long limit = job.effort.spent() + work;
      while (!goal.isMet() && !job.effort.hasReached(limit)) {
        local.round(goal.best(), CHANGES_A_ROUND, FEW_TILES);
      }
      searchedAll = job.hand.size() <= SMALL_HAND && full.tryAll(work);
    }
    return new ScoredLayout(job, goal.best(), ceiling, searchedAll);
  }
}
