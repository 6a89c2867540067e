package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One move of a {@link Review}. Rulings, resignations and Take Two's moves are not graded: they
 * have no best move and no loss. Immutable.
 */
public final class ReviewedMove implements PlainData {
  /** A move beside the best one, which is the same move if none was better. */
  record Comparison(Hint played, Hint best) {}

  private final int index;
  private final Move move;
  private final View before;
  private final List<Integer> scores;
  private final Optional<Comparison> comparison;

  ReviewedMove(int index, Move move, View before, View after, @Nullable Comparison comparison) {
    this.index = index;
    this.move = move;
    this.before = before;
    this.scores =
        ImmutableList.copyOf(Lists.transform(after.seats(), seat -> after.score(seat).total()));
    this.comparison = Optional.ofNullable(comparison);
  }

  /** Its index in the record's moves, from 0. */
  public int index() {
    return index;
  }

  /** Who moved. For a ruling that names no player, this is seat 0. */
  public Seat seat() {
    return move.seat();
  }

  /** The move that was made. */
  public Move move() {
    return move;
  }

  /** The move as records write it: {@code take E}. */
  public String text() {
    return before.formatMove(move);
  }

  /** The best move, with its reasons. It is the move that was made, if none was better. */
  public Optional<Hint> best() {
    return comparison.map(Comparison::best);
  }

  /** The best move as records write it. */
  public Optional<String> bestText() {
    return best().map(hint -> before.formatMove(hint.move()));
  }

  /** The best move's {@linkplain Hint#value value} less this one's. It is never negative. */
  public int loss() {
    return comparison.map(both -> both.best().value() - both.played().value()).orElse(0);
  }

  /** The grade for the {@link #loss}. */
  public Optional<Grade> grade() {
    return comparison.map(both -> Grade.of(loss()));
  }

  /** Whether the loss is exact, because an Inkwell ending was solved. */
  public boolean isExact() {
    return comparison.filter(both -> both.best().isExact() && both.played().isExact()).isPresent();
  }

  /** The public scores after the move, in seat order. */
  public List<Integer> scores() {
    return scores;
  }

  private Phrase summary() {
    if (loss() == 0) {
      return comparison.isPresent() ? Phrases.WAS_BEST : Phrases.NOT_GRADED;
    }
    return withLoss(Phrases.WAS_WORSE.with("grade", Grade.of(loss()).phrase()));
  }

  /** A phrase, with the best move and the points lost. */
  Phrase withLoss(Phrase phrase) {
    return phrase.with("best", bestText().orElse("")).with("points", loss());
  }

  /**
   * The grade and any better move, in English: {@code Blunder: steal RATE WATER was 19 points
   * better.}
   */
  public String describe() {
    return summary().toString();
  }

  /** The same in a wording's language. */
  public String describe(Wording wording) {
    return wording.describe(summary());
  }

  /**
   * The {@code index}, {@code seat}, {@code loss}, {@code exact}, {@code scores} and {@code
   * summary}, the text of the {@code move}, and if it is graded, that of the {@code best} and the
   * {@code grade}.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "index", index,
            "seat", seat(),
            "move", text(),
            "best", bestText(),
            "loss", loss(),
            "grade", grade().map(Grade::toString),
            "exact", isExact(),
            "scores", scores,
            "summary", summary()));
  }

  @Override
  public String toString() {
    return seat().number() + " " + text() + ": " + describe();
  }
}
