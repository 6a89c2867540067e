package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.kit.Racks;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the end of a game makes of one player's grid: the invalid words removed, the pieces left,
 * and what keeping each would score.
 */
public final class Ending implements PlainData {
  private final TakeTwo rules;
  private final List<Tile> hand;
  private final @Nullable Cell kept;
  private final JudgedGrid grid;

  Ending(TakeTwo rules, List<Tile> hand, JudgedGrid grid, @Nullable Cell kept) {
    this.rules = rules;
    this.hand = hand;
    this.grid = grid;
    this.kept = kept;
  }

  /** The invalid runs, in the order found. Lifting the tiles of one can leave another. */
  public List<Run> removedWords() {
    return grid.removed();
  }

  /** The tiles that were lifted with them, on the cells where they lay. */
  public Crossword lifted() {
    return grid.lifted();
  }

  /**
   * The groups of two tiles or more that are left, in reading order. Every run in them is a word.
   */
  public List<Crossword> pieces() {
    return grid.pieces();
  }

  /** The piece that lies on a cell. */
  public Optional<Crossword> pieceAt(Cell cell) {
    requireNonNull(cell);
    return pieces().stream().filter(piece -> piece.at(cell).isPresent()).findFirst();
  }

  /**
   * The final score that keeping a piece gives: its words, less every other tile in the hand.
   *
   * @throws IllegalArgumentException if it is not one of the {@link #pieces}
   */
  public Score scoreKeeping(Crossword piece) {
    checkArgument(pieces().contains(requireNonNull(piece)), "that is not one of the pieces left");
    return scoreOf(piece);
  }

  /** The piece that counts: the one chosen, or else the first of those that score the most. */
  public Optional<Crossword> counted() {
    if (kept != null) {
      return pieceAt(kept);
    }
    Crossword best = null;
    long most = Long.MIN_VALUE;
    for (Crossword piece : pieces()) {
      long merit = pieces().size() == 1 ? 0 : meritOf(piece);
      if (merit > most) {
        best = piece;
        most = merit;
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Ranks a piece by its score. Where leftovers are priced singly, the cost of the whole hand is
   * the same for every piece, and is left out.
   */
  private long meritOf(Crossword piece) {
    if (!rules.scorer().pricesLeftoversSingly()) {
      return scoreOf(piece).total();
    }
    return (long) scoreOf(piece.runs(), List.of()).total()
        - scoreOf(List.of(), Hands.tilesOn(piece)).total();
  }

  /** The score with the {@link #counted} piece, or with every tile unused if there is none. */
  public Score score() {
    return scoreOf(counted().orElse(Crossword.empty()));
  }

  private Score scoreOf(Crossword piece) {
    return scoreOf(piece.runs(), Racks.minus(hand, Hands.tilesOn(piece)));
  }

  private Score scoreOf(List<Run> runs, List<Tile> unused) {
    List<PlayedWord> words = Lists.transform(runs, run -> run.playedWith(rules.tiles()));
    return Score.of(rules.scorer(), words, unused, rules.tiles());
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "removedWords", Lists.transform(removedWords(), Run::text),
            "lifted", lifted(),
            "pieces", pieces(),
            "counted", counted()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ending that
        && rules.equals(that.rules)
        && hand.equals(that.hand)
        && Objects.equals(kept, that.kept)
        && grid.equals(that.grid);
  }

  @Override
  public int hashCode() {
    return Objects.hash(hand, grid);
  }

  @Override
  public String toString() {
    return "removed " + removedWords() + ", leaving " + pieces();
  }
}
