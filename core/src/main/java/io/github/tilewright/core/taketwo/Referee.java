package io.github.tilewright.core.taketwo;

import com.google.common.base.Joiner;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Gives every reason against one player's move, in the order of the rules. */
final class Referee {
  private final TakeTwoView view;
  private final TakeTwo rules;
  private final Seat seat;

  Referee(TakeTwoView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
  }

  List<Violation> reasonsAgainst(TakeTwoMove move) {
    if (move.phase != view.phase()) {
      return List.of(wrongPhase(view.phase()));
    } else if (move.drawsSeen().orElse(view.draws()) != view.draws()) {
      return only(
          Violations.of(Codes.STALE, "that was not meant for this draw"), "draws", view.draws());
    } else if (move instanceof TakeTwoMove.Dump && rules.dumpSize() == 0) {
      return List.of(Violations.of(Codes.NO_DUMPING, "this game is played without dumping"));
    }
    List<Violation> unwritable = checkWritable(rules, move);
    if (!unwritable.isEmpty()) {
      return unwritable;
    } else if (move instanceof TakeTwoMove.Lay lay) {
      return checkHolds(rules, view.hand(seat), lay.grid());
    } else if (move instanceof TakeTwoMove.Call) {
      return againstCall();
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return againstDump(dump.tile());
    }
    return move instanceof TakeTwoMove.Keep keep ? againstKeep(keep.cell()) : List.of();
  }

  /** Whether a record of this game could hold a move: its tiles' alphabet, and its cells. */
  static List<Violation> checkWritable(TakeTwo rules, TakeTwoMove move) {
    if (move instanceof TakeTwoMove.Lay lay) {
      return checkWritable(rules, lay.grid().tiles().values(), lay.grid().tiles().keySet());
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return checkWritable(rules, List.of(dump.tile()), List.of());
    }
    return move instanceof TakeTwoMove.Keep keep
        ? checkWritable(rules, List.of(), List.of(keep.cell()))
        : List.of();
  }

  private static List<Violation> checkWritable(
      TakeTwo rules, Collection<Tile> tiles, Collection<Cell> cells) {
    Alphabet alphabet = rules.tiles().alphabet();
    for (Tile tile : tiles) {
      if (tile.letter().isPresent() && !tile.letter().get().alphabet().equals(alphabet)) {
        String english = "the tile {text} is from another alphabet than this game's";
        return only(Violations.of("not-letters.alphabet", english), "text", tile);
      }
    }
    List<Cell> beyond = new ArrayList<>(cells);
    beyond.removeIf(TakeTwo::isInBounds);
    return beyond.isEmpty()
        ? List.of()
        : only(Violation.of(outOfBounds(beyond.get(0))), "cells", Joiner.on(' ').join(beyond));
  }

  /** Whether a hand has the tiles of a grid. */
  static List<Violation> checkHolds(TakeTwo rules, List<Tile> hand, Crossword grid) {
    List<Tile> missing = Hands.missingFrom(hand, grid, rules.tiles().alphabet());
    return missing.isEmpty()
        ? List.of()
        : List.of(
            about(missing, Codes.TILES_MISSING, "the grid needs {tiles}, which the hand lacks"));
  }

  List<Violation> againstCall() {
    Crossword grid = view.grid(seat);
    List<Violation> reasons = new ArrayList<>();
    if (grid.size() < view.hand(seat).size()) {
      reasons.add(about(view.unplaced(seat), Codes.TILES_LEFT, "you have still to place {tiles}"));
    }
    reasons.addAll(
        rules.checkOnCall() ? grid.check(rules.lexicon(), rules.minWord()) : grid.checkConnected());
    return reasons;
  }

  private List<Violation> againstDump(Tile tile) {
    List<Violation> reasons = new ArrayList<>();
    if (!view.unplaced(seat).contains(tile)) {
      List<Tile> tiles = List.of(tile);
      reasons.add(about(tiles, "tiles-missing.dump", "you hold no {tiles} off your grid"));
    }
    if (view.bagSize() < rules.dumpSize()) {
      reasons.add(Violations.bagTooSmall(view.bagSize(), rules.dumpSize()));
    }
    return reasons;
  }

  private List<Violation> againstKeep(Cell cell) {
    if (!view.mustChoose(seat)) {
      return List.of(Violations.of(Codes.NO_CHOICE, "you have no piece to choose"));
    }
    return view.player(seat).ending(rules).pieceAt(cell).isPresent()
        ? List.of()
        : only(Violations.of(Codes.NO_SUCH_PIECE, "no piece lies on {cell}"), "cell", cell);
  }

  static Phrase outOfBounds(Cell cell) {
    return Phrase.of(Codes.OUT_OF_BOUNDS, "the cell {cell} is beyond the limit of ±{limit}")
        .with("cell", cell)
        .with("limit", TakeTwo.MAX_COORDINATE);
  }

  private static Violation wrongPhase(Phase phase) {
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

  private static Violation about(List<Tile> tiles, String key, String english) {
    return Violation.of(Phrase.of(key, english).with("tiles", tiles))
        .with("tiles", Joiner.on("").join(tiles));
  }

  private static List<Violation> only(Violation violation, String detail, Object value) {
    return List.of(violation.with(detail, value));
  }
}
