package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Score;
import java.util.Map;

/** A Take Two player's last grid, beside the best found for the same tiles. Immutable. */
public final class ReviewedGrid implements PlainData {
  private final Seat seat;
  private final Crossword grid;
  private final Score score;
  private final ScoredLayout best;

  ReviewedGrid(Seat seat, Crossword grid, Score score, ScoredLayout best) {
    this.seat = seat;
    this.grid = grid;
    this.score = score;
    this.best = best;
  }

  /** Whose grid it is. */
  public Seat seat() {
    return seat;
  }

  /** The grid as it was laid, before any invalid words were removed. */
  public Crossword grid() {
    return grid;
  }

  /** What the grid scored, without bonuses. */
  public Score score() {
    return score;
  }

  /** The best layout found for the player's tiles. */
  public ScoredLayout best() {
    return best;
  }

  /** How much more the best layout scores. It is never negative. */
  public int loss() {
    return Math.max(0, best.score().total() - score.total());
  }

  Phrase summary() {
    Phrase sentence =
        loss() == 0 ? Phrases.BEST_GRID : Phrases.WORSE_GRID.with("best", best.score().total());
    return sentence.with("seat", seat).with("points", score.total());
  }

  /** Each answer under its method's name, and a {@code summary} of the two scores. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "seat", seat,
            "grid", grid,
            "score", score,
            "best", best,
            "loss", loss(),
            "summary", summary()));
  }

  @Override
  public String toString() {
    return summary().toString();
  }
}
