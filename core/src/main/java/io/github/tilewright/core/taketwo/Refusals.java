package io.github.tilewright.core.taketwo;

import com.google.common.base.Joiner;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** The messages and details of the reasons that the {@link RuleSheet} gives. */
final class Refusals {
  private Refusals() {}

  static Violation wrongPhase(Phase phase) {
    Violation violation =
        switch (phase) {
          case DEALT ->
              Violations.of("wrong-phase.dealt", "the tiles are face down until all are ready");
          case BUILDING ->
              Violations.of("wrong-phase.building", "that is no move while building goes on");
          case SETTLING, OVER -> Violations.of("wrong-phase.settling", "building has ended");
        };
    return violation.with("phase", phase);
  }

  static Violation stale(int draws) {
    return Violations.of(Codes.STALE, "that was not meant for this draw").with("draws", draws);
  }

  static Violation tilesMissing(List<Tile> tiles) {
    return about(tiles, Codes.TILES_MISSING, "the grid needs {tiles}, which the hand lacks");
  }

  static Violation tilesLeft(List<Tile> tiles) {
    return about(tiles, Codes.TILES_LEFT, "you have still to place {tiles}");
  }

  static Violation noDumping() {
    return Violations.of(Codes.NO_DUMPING, "this game is played without dumping");
  }

  static Violation notOffTheGrid(Tile tile) {
    return about(List.of(tile), "tiles-missing.dump", "you hold no {tiles} off your grid");
  }

  static Violation noChoice() {
    return Violations.of(Codes.NO_CHOICE, "you have no piece to choose");
  }

  static Violation noSuchPiece(Cell cell) {
    return Violations.of(Codes.NO_SUCH_PIECE, "no piece lies on {cell}").with("cell", cell);
  }

  static Violation otherAlphabet(Tile tile) {
    String english = "the tile {text} is from another alphabet than this game's";
    return Violations.of("not-letters.alphabet", english).with("text", tile);
  }

  static Violation outOfBounds(List<Cell> cells) {
    return Violation.of(outOfBounds(cells.get(0))).with("cells", Joiner.on(' ').join(cells));
  }

  static Phrase outOfBounds(Cell cell) {
    return Phrase.of(Codes.OUT_OF_BOUNDS, "the cell {cell} is beyond the limit of ±{limit}")
        .with("cell", cell)
        .with("limit", TakeTwo.MAX_COORDINATE);
  }

  private static Violation about(List<Tile> tiles, String key, String english) {
    return Violation.of(Phrase.of(key, english).with("tiles", tiles))
        .with("tiles", Joiner.on("").join(tiles));
  }
}
