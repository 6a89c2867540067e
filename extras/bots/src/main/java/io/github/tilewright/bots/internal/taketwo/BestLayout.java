package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.OptionalInt;

/** The facts behind a scored layout. */
public record BestLayout(
    Crossword grid, List<Tile> unplaced, Score score, OptionalInt ceiling, boolean triedAll) {
  static BestLayout of(Workspace workspace, int[] layout, OptionalInt ceiling, boolean triedAll) {
    Crossword grid = workspace.toResult(layout);
    List<Tile> unplaced = Workspace.minus(workspace.tiles, grid.tiles().values());
    Score score = workspace.rules.appraise(workspace.tiles, grid).score();
    return new BestLayout(grid, unplaced, score, ceiling, triedAll);
  }

  public boolean reachesCeiling() {
    return ceiling.equals(OptionalInt.of(score.total()));
  }

  public boolean isProvedBest() {
    return triedAll || reachesCeiling();
  }

  @Override
  public String toString() {
    return score.total() + (ceiling.isPresent() ? " of " + ceiling.getAsInt() : "") + ": " + grid;
  }
}
