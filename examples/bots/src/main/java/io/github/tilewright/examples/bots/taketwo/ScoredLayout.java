package io.github.tilewright.examples.bots.taketwo;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.OptionalInt;

/** The best layout that an {@link Optimiser} has found for a hand. Immutable. */
public final class ScoredLayout {
  private final Crossword grid;
  private final List<Tile> unplaced;
  private final Score score;
  private final OptionalInt ceiling;
  private final boolean searchedAll;

  ScoredLayout(Job job, int[] layout, OptionalInt ceiling, boolean searchedAll) {
    this.grid = job.toResult(layout);
    this.unplaced = Job.minus(job.hand, grid.tiles().values());
    this.score = job.rules.appraise(job.hand, grid).score();
    this.ceiling = ceiling;
    this.searchedAll = searchedAll;
  }

  /** One piece with only words in it, which the rules allow to be laid; or the empty grid. */
  public Crossword grid() {
    return grid;
  }

  /** The tiles of the hand that are not on the {@link #grid}, in order. */
  public List<Tile> unplaced() {
    return unplaced;
  }

  /** What the game pays for the hand with this grid. */
  public Score score() {
    return score;
  }

  /**
   * The score with every lettered tile in two words, which no layout can beat and many hands cannot
   * reach. It is empty unless the rules have the standard scorer.
   */
  public OptionalInt ceiling() {
    return ceiling;
  }

  /** Whether the score is the {@link #ceiling}. */
  public boolean reachesCeiling() {
    return ceiling.equals(OptionalInt.of(score.total()));
  }

  /** Whether no layout of the vocabulary's words scores more: by the ceiling, or by trying all. */
  public boolean isProvedBest() {
    return searchedAll || reachesCeiling();
  }

  @Override
  public String toString() {
    return score.total() + (ceiling.isPresent() ? " of " + ceiling.getAsInt() : "") + ": " + grid;
  }
}
