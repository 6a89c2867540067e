package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.bots.internal.taketwo.BestLayout;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The best layout that {@link Solver#optimise} has found for a hand. Immutable. */
public final class ScoredLayout implements PlainData {
  private final BestLayout facts;

  ScoredLayout(BestLayout facts) {
    this.facts = facts;
  }

  /** One connected crossword of valid words that the rules allow to be laid, or the empty grid. */
  public Crossword grid() {
    return facts.grid();
  }

  /** The tiles of the hand that are not on the {@link #grid}, in order. */
  public List<Tile> unplaced() {
    return facts.unplaced();
  }

  /** What the game pays for the hand with this grid. */
  public Score score() {
    return facts.score();
  }

  /**
   * The score with every lettered tile in two words, which no layout can beat and many hands cannot
   * reach. It is empty unless the rules have the standard scorer.
   */
  public OptionalInt ceiling() {
    return facts.ceiling();
  }

  /** Whether the score is the {@link #ceiling}. */
  public boolean reachesCeiling() {
    return facts.reachesCeiling();
  }

  /** Whether no layout of the vocabulary's words scores more: by the ceiling, or by trying all. */
  public boolean isProvedBest() {
    return facts.isProvedBest();
  }

  /**
   * The {@code grid}, {@code unplaced}, {@code score}, any {@code ceiling}, and {@code provedBest}.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "grid", grid(),
            "unplaced", unplaced(),
            "score", score(),
            "ceiling", ceiling(),
            "provedBest", isProvedBest()));
  }

  @Override
  public String toString() {
    return facts.toString();
  }
}
