package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.taketwo.Fit;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;

/** What a {@link Solver} made of a hand. Immutable. */
public final class Solution implements PlainData {
  /** How a search ended. */
  public enum Status {
    /** Every tile is in one crossword, and the rules let the player lay it and call "Take two!" */
    SOLVED,
    /** It is proved that the vocabulary's words make no such crossword. */
    IMPOSSIBLE,
    /**
     * The time or steps ran out, the thread was interrupted, or validators refused all that was
     * found.
     */
    GAVE_UP
  }

  private final Fit facts;

  Solution(Fit facts) {
    this.facts = facts;
  }

  /** How the search ended. */
  public Status status() {
    if (facts.solved()) {
      return Status.SOLVED;
    }
    return facts.impossible() ? Status.IMPOSSIBLE : Status.GAVE_UP;
  }

  /** Whether the status is {@link Status#SOLVED}. */
  public boolean isSolved() {
    return facts.solved();
  }

  /**
   * The layout with the most tiles that was found: one connected crossword of valid words, or
   * empty.
   */
  public Crossword grid() {
    return facts.grid();
  }

  /** The tiles of the hand that are not on the {@link #grid}, in order. */
  public List<Tile> unplaced() {
    return facts.unplaced();
  }

  /** The cells of the old grid whose tiles must be lifted, in reading order. */
  public List<Cell> moved() {
    return facts.moved();
  }

  /** The words of the {@link #grid} that the old grid did not have. */
  public List<Run> newWords() {
    return facts.newWords();
  }

  /** What to do, in plain English: {@code Lift T from 0,2. Make CART across from 0,0.} */
  public String describe() {
    return Phrases.inEnglish(facts.instructions());
  }

  /** What to do, in a wording's language. */
  public String describe(Wording wording) {
    return Phrases.describe(facts.instructions(), wording);
  }

  /**
   * The {@code status} as {@code solved}, {@code impossible} or {@code gave-up}, the other answers
   * under their methods' names, and the phrases of the {@code instructions}.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "status", Ascii.toLowerCase(status().name()).replace('_', '-'),
            "solved", isSolved(),
            "grid", grid(),
            "unplaced", unplaced(),
            "moved", moved(),
            "newWords", Lists.transform(newWords(), Run::text),
            "instructions", facts.instructions()));
  }

  @Override
  public String toString() {
    return status() + " " + grid() + (unplaced().isEmpty() ? "" : ", leaving " + unplaced());
  }
}
