package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What {@link Advisor#review} found in a game. Its best moves can give away hidden tiles.
 * Immutable.
 */
public final class Review implements PlainData {
  private final List<Seat> seats;
  private final List<Seat> winners;
  private final List<ReviewedMove> moves;
  private final List<List<String>> chains;
  private final List<ReviewedGrid> grids;
  private final boolean complete;

  Review(
      GameState end,
      List<ReviewedMove> moves,
      List<List<String>> chains,
      List<ReviewedGrid> grids,
      boolean complete) {
    this.seats = end.seats();
    this.winners = end.winners();
    this.moves = ImmutableList.copyOf(moves);
    this.chains = ImmutableList.copyOf(chains);
    this.grids = ImmutableList.copyOf(grids);
    this.complete = complete;
  }

  /** False if the thread was interrupted. The review then covers only the first moves or grids. */
  public boolean isComplete() {
    return complete;
  }

  /** The record's moves, in order. */
  public List<ReviewedMove> moves() {
    return moves;
  }

  /** The mean loss of a player's graded moves; empty if there are none. */
  public OptionalDouble meanLoss(Seat seat) {
    return moves.stream()
        .filter(move -> move.seat().equals(seat) && move.grade().isPresent())
        .mapToInt(ReviewedMove::loss)
        .average();
  }

  /** The move that lost the most, of those by players who have not won; empty if none lost any. */
  public Optional<ReviewedMove> turningPoint() {
    return moves.stream()
        .filter(move -> move.loss() > 0 && !winners.contains(move.seat()))
        .max(Comparator.comparingInt(ReviewedMove::loss).thenComparingInt(ReviewedMove::index));
  }

  /**
   * The history of each stolen word, such as TEA, RATE, WATER. The chains are ordered by their
   * latest steal. Words that were merged have a chain each. They come from the game's {@code
   * word-stolen} events.
   */
  public List<List<String>> chains() {
    return chains;
  }

  /** In Take Two, the grid of each player who has tiles, in seat order. Other games have none. */
  public List<ReviewedGrid> grids() {
    return grids;
  }

  /** The losses, the turning point, the chains and the grids. Later versions may add types. */
  public List<Phrase> summary() {
    ImmutableList.Builder<Phrase> summary = ImmutableList.builder();
    for (Seat seat : seats) {
      meanLoss(seat).ifPresent(mean -> summary.add(losses(seat, mean)));
    }
    turningPoint().map(Review::turningPoint).ifPresent(summary::add);
    chains.forEach(chain -> summary.add(Phrases.CHAIN.with("words", chain)));
    grids.forEach(grid -> summary.add(grid.summary()));
    if (!complete) {
      summary.add(Phrases.INCOMPLETE);
    }
    return summary.build();
  }

  private static Phrase losses(Seat seat, double mean) {
    int tenths = (int) Math.round(10 * mean);
    return Phrases.MEAN_LOSS
        .with("seat", seat)
        .with("loss", Phrases.DECIMAL.with("whole", tenths / 10).with("tenths", tenths % 10));
  }

  private static Phrase turningPoint(ReviewedMove move) {
    return move.withLoss(
        Phrases.TURNING_POINT
            .with("number", move.index() + 1)
            .with("seat", move.seat())
            .with("move", move.text()));
  }

  /** The summary, in English. */
  public String describe() {
    return Phrases.inEnglish(summary());
  }

  /** The summary in a wording's language, with its names for the players. */
  public String describe(Wording wording) {
    return Phrases.describe(summary(), wording);
  }

  /**
   * Whether it is {@code complete}, the {@code moves}, the {@code meanLosses} as a {@code seat} and
   * a {@code loss} each, the index of any {@code turningPoint}, and the {@code chains}, {@code
   * grids} and {@code summary}.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    List<Map<String, ?>> meanLosses = new ArrayList<>();
    for (Seat seat : seats) {
      meanLoss(seat).ifPresent(mean -> meanLosses.add(ImmutableMap.of("seat", seat, "loss", mean)));
    }
    return PlainData.of(
        ImmutableMap.of(
            "complete", complete,
            "moves", moves,
            "meanLosses", meanLosses,
            "turningPoint", turningPoint().map(ReviewedMove::index),
            "chains", chains,
            "grids", grids,
            "summary", summary()));
  }

  @Override
  public String toString() {
    return describe();
  }
}
