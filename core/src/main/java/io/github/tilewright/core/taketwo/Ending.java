package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the end of a game makes of one player's grid: the invalid words removed, the pieces left,
 * and what keeping each would score.
 */
public final class Ending {
  private final TakeTwo rules;
  private final List<Tile> hand;
  private final @Nullable Cell kept;
  private final ImmutableList<Run> removedWords;
  private final Crossword lifted;
  private final List<Crossword> pieces;

  Ending(TakeTwo rules, List<Tile> hand, Crossword grid, @Nullable Cell kept) {
    this.rules = rules;
    this.hand = hand;
    this.kept = kept;
    Set<Run> removed = new LinkedHashSet<>();
    Crossword left = grid;
    for (List<Run> invalid = invalidRuns(left); !invalid.isEmpty(); invalid = invalidRuns(left)) {
      removed.addAll(invalid);
      left = left.lift(cellsToLift(left, invalid));
    }
    this.removedWords = ImmutableList.copyOf(removed);
    this.lifted = grid.lift(left.tiles().keySet());
    this.pieces = left.pieces();
  }

  private List<Run> invalidRuns(Crossword grid) {
    return grid.invalidRuns(rules.lexicon(), rules.minWord());
  }

  /** The tiles in an invalid run and in no valid one; failing those, all in an invalid run. */
  private static Set<Cell> cellsToLift(Crossword grid, List<Run> invalid) {
    Set<Cell> inInvalid = cellsOf(invalid);
    Set<Cell> inValid =
        cellsOf(Sets.difference(new HashSet<>(grid.runs()), new HashSet<>(invalid)));
    Set<Cell> onlyInInvalid = Sets.difference(inInvalid, inValid);
    return onlyInInvalid.isEmpty() ? inInvalid : onlyInInvalid;
  }

  private static Set<Cell> cellsOf(Collection<Run> runs) {
    return runs.stream().flatMap(run -> run.cells().stream()).collect(toImmutableSet());
  }

  /** The invalid runs, in the order found. Lifting the tiles of one can leave another. */
  public List<Run> removedWords() {
    return removedWords;
  }

  /** The tiles that were lifted with them, on the cells where they lay. */
  public Crossword lifted() {
    return lifted;
  }

  /**
   * The groups of two tiles or more that are left, in reading order. Every run in them is a word.
   */
  public List<Crossword> pieces() {
    return pieces;
  }

  /** The piece that lies on a cell. */
  public Optional<Crossword> pieceAt(Cell cell) {
    requireNonNull(cell);
    return pieces.stream().filter(piece -> piece.at(cell).isPresent()).findFirst();
  }

  /**
   * The final score that keeping a piece gives: its words, less every other tile in the hand.
   *
   * @throws IllegalArgumentException if it is not one of the {@link #pieces}
   */
  public Score scoreKeeping(Crossword piece) {
    checkArgument(pieces.contains(requireNonNull(piece)), "that is not one of the pieces left");
    return scoreOf(piece);
  }

  /** The piece that counts: the one chosen, or else the first of those that score the most. */
  public Optional<Crossword> counted() {
    if (kept != null) {
      return pieceAt(kept);
    }
    Crossword best = null;
    int most = Integer.MIN_VALUE;
    for (Crossword piece : pieces) {
      int total = scoreOf(piece).total();
      if (best == null || total > most) {
        best = piece;
        most = total;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The score with the {@link #counted} piece, or with every tile unused if there is none. */
  public Score score() {
    return scoreOf(counted().orElse(Crossword.empty()));
  }

  private Score scoreOf(Crossword piece) {
    List<PlayedWord> words = Lists.transform(piece.runs(), run -> run.playedWith(rules.tiles()));
    return Score.of(rules.scorer(), words, Tiles.minus(hand, Player.tilesOn(piece)), rules.tiles());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ending that
        && rules.equals(that.rules)
        && hand.equals(that.hand)
        && Objects.equals(kept, that.kept)
        && removedWords.equals(that.removedWords)
        && lifted.equals(that.lifted)
        && pieces.equals(that.pieces);
  }

  @Override
  public int hashCode() {
    return Objects.hash(hand, lifted, pieces);
  }

  @Override
  public String toString() {
    return "removed " + removedWords + ", leaving " + pieces;
  }
}
