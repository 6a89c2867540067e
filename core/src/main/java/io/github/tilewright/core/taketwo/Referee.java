package io.github.tilewright.core.taketwo;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Judges one player's move, and gives every reason against it in the order of the rules. */
final class Referee {
  private final TakeTwoView view;
  private final TakeTwo rules;
  private final Seat seat;

  Referee(TakeTwoView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
  }

  List<Violation> check(Move move) {
    if (!(move instanceof TakeTwoMove || move instanceof Move.Resign)) {
      return only(Refusals.wrongGame("Take Two"));
    }
    List<Violation> barred = Seating.check(view, seat);
    if (!barred.isEmpty() || !(move instanceof TakeTwoMove own)) {
      return barred;
    }
    if (own.phase() != view.phase()) {
      return only(Reasons.wrongPhase(view.phase()));
    }
    if (move instanceof TakeTwoMove.Lay lay) {
      return checkLay(lay.grid());
    }
    if (move instanceof TakeTwoMove.Call call) {
      return isStale(call.draws()) ? only(Reasons.stale(view.draws())) : checkCall();
    }
    if (move instanceof TakeTwoMove.Stuck stuck && isStale(stuck.draws())) {
      return only(Reasons.stale(view.draws()));
    }
    return move instanceof TakeTwoMove.Keep keep ? checkKeep(keep.cell()) : ImmutableList.of();
  }

  private boolean isStale(OptionalInt draws) {
    return draws.isPresent() && draws.getAsInt() != view.draws();
  }

  private List<Violation> checkLay(Crossword grid) {
    List<Violation> faults = checkGrid(rules, view.hand(seat), grid);
    return faults.isEmpty()
        ? rules.setup().validate(() -> new TakeTwoProposal(view, seat, grid, false))
        : faults;
  }

  /** Whether a hand can make a grid at all. Positions built by hand answer to this too. */
  static List<Violation> checkGrid(TakeTwo rules, List<Tile> hand, Crossword grid) {
    List<Violation> faults = checkWritable(rules, grid);
    if (!faults.isEmpty()) {
      return faults;
    }
    List<Tile> missing = Tiles.missingFrom(hand, Player.tilesOn(grid));
    return missing.isEmpty() ? ImmutableList.of() : only(Reasons.tilesMissing(missing));
  }

  /** Whether a record of this game could hold a grid, whoever has its tiles. */
  static List<Violation> checkWritable(TakeTwo rules, Crossword grid) {
    for (Tile tile : grid.tiles().values()) {
      if (!tile.letter().get().alphabet().equals(rules.tiles().alphabet())) {
        return only(Reasons.otherAlphabet(tile));
      }
    }
    List<Cell> beyond =
        grid.tiles().keySet().stream()
            .filter(cell -> !TakeTwo.isInBounds(cell))
            .collect(toImmutableList());
    return beyond.isEmpty() ? ImmutableList.of() : only(Reasons.outOfBounds(beyond));
  }

  private List<Violation> checkCall() {
    Crossword grid = view.grid(seat);
    List<Violation> faults = new ArrayList<>();
    if (grid.size() < view.hand(seat).size()) {
      faults.add(Reasons.tilesLeft(view.unplaced(seat)));
    }
    faults.addAll(
        rules.checkOnCall() ? grid.check(rules.lexicon(), rules.minWord()) : grid.checkConnected());
    return faults.isEmpty()
        ? rules.setup().validate(() -> new TakeTwoProposal(view, seat, grid, true))
        : ImmutableList.copyOf(faults);
  }

  private List<Violation> checkKeep(Cell cell) {
    Player player = view.player(seat);
    if (!TakeTwo.isInBounds(cell)) {
      return only(Reasons.outOfBounds(ImmutableList.of(cell)));
    }
    if (!player.mustChoose(rules)) {
      return only(Reasons.noChoice());
    }
    return player.ending(rules).pieceAt(cell).isPresent()
        ? ImmutableList.of()
        : only(Reasons.noSuchPiece(cell));
  }

  private static List<Violation> only(Violation violation) {
    return ImmutableList.of(violation);
  }
}
