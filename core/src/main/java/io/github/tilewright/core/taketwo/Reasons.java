package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** The wording and details of Take Two's violations. */
final class Reasons {
  private Reasons() {}

  static Violation wrongPhase(Phase phase) {
    String message =
        switch (phase) {
          case DEALT -> "the tiles are face down until all are ready";
          case BUILDING -> "that is no move while building goes on";
          case SETTLING, OVER -> "building has ended";
        };
    return Violation.of(Codes.WRONG_PHASE, message).with("phase", phase);
  }

  static Violation stale(int draws) {
    return Violation.of(Codes.STALE, "that was not meant for this draw").with("draws", draws);
  }

  static Violation otherAlphabet(Tile tile) {
    return Violation.of(
            Codes.NOT_LETTERS, "the tile " + tile + " is from another alphabet than this game's")
        .with("text", tile);
  }

  static Violation outOfBounds(List<Cell> cells) {
    return Violation.of(
            Codes.OUT_OF_BOUNDS,
            "the cell " + cells.get(0) + " is beyond the limit of ±" + TakeTwo.MAX_COORDINATE)
        .with("cells", Text.join(" ", cells));
  }

  static Violation tilesMissing(List<Tile> tiles) {
    return Violation.of(
            Codes.TILES_MISSING, "the grid needs " + Text.inWords(tiles) + ", which the hand lacks")
        .with("tiles", Text.join("", tiles));
  }

  static Violation tilesLeft(List<Tile> tiles) {
    return Violation.of(Codes.TILES_LEFT, "you have still to place " + Text.inWords(tiles))
        .with("tiles", Text.join("", tiles));
  }

  static Violation noChoice() {
    return Violation.of(Codes.NO_CHOICE, "you have no piece to choose");
  }

  static Violation noSuchPiece(Cell cell) {
    return Violation.of(Codes.NO_SUCH_PIECE, "no piece lies on " + cell).with("cell", cell);
  }
}
