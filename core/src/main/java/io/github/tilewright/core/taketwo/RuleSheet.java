package io.github.tilewright.core.taketwo;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.Racks;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The rules of Take Two, for one player at one table. Each move has the reasons against it, and
 * then what it does. What the end makes of a grid is in {@link JudgedGrid} and {@link Ending}.
 */
final class RuleSheet {
  private final TakeTwoView view;
  private final TakeTwo rules;
  private final Table table;
  private final Seat seat;
  private final Player player;

  RuleSheet(TakeTwoView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.table = view.table();
    this.seat = seat;
    this.player = view.player(seat);
  }

  // There are no turns. Anybody may make a move of the present phase at any moment.

  List<Violation> against(TakeTwoMove move) {
    if (move.phase != table.phase()) {
      return List.of(Refusals.wrongPhase(table.phase()));
    } else if (move.drawsSeen().orElse(table.draws()) != table.draws()) {
      return List.of(Refusals.stale(table.draws()));
    } else if (move instanceof TakeTwoMove.Dump && rules.dumpSize() == 0) {
      return List.of(Refusals.noDumping());
    }
    List<Violation> unwritable = MoveText.checkWritable(rules, move);
    if (!unwritable.isEmpty()) {
      return unwritable;
    } else if (move instanceof TakeTwoMove.Lay lay) {
      return againstLay(rules, player.hand(), lay.grid());
    } else if (move instanceof TakeTwoMove.Call) {
      return againstCall();
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return againstDump(dump.tile());
    }
    return move instanceof TakeTwoMove.Keep keep ? againstKeep(keep.cell()) : List.of();
  }

  Table play(TakeTwoMove move, Dealer dealer) {
    if (move instanceof TakeTwoMove.Lay lay) {
      return lay(lay.grid(), dealer);
    } else if (move instanceof TakeTwoMove.Call) {
      return call(dealer);
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return dump(dump.tile(), dealer);
    }
    return move instanceof TakeTwoMove.Keep keep ? keep(keep.cell(), dealer) : readyOrStuck(dealer);
  }

  // Say "ready" or "stuck", and wait for the others to say so too. Saying it twice is harmless.

  private Table readyOrStuck(Dealer dealer) {
    if (!player.waiting()) {
      dealer.announce(table.faceDown() ? new Events.Readied(seat) : new Events.GotStuck(seat));
    }
    return table.with(seat, player.withWaiting(true));
  }

  // Lay any of your tiles in any arrangement, in place of your whole grid.

  static List<Violation> againstLay(TakeTwo rules, List<Tile> hand, Crossword grid) {
    List<Tile> missing = Hands.missingFrom(hand, grid, rules.tiles().alphabet());
    return missing.isEmpty() ? List.of() : List.of(Refusals.tilesMissing(missing));
  }

  private Table lay(Crossword grid, Dealer dealer) {
    dealer.announce(new Events.GridLaid(seat, grid));
    return table.with(seat, player.withGrid(grid));
  }

  // Call "Take two!" with all your tiles in one piece. Everybody draws, or else building ends.

  List<Violation> againstCall() {
    Crossword grid = view.grid(seat);
    List<Violation> reasons = new ArrayList<>();
    if (grid.size() < player.hand().size()) {
      reasons.add(Refusals.tilesLeft(view.unplaced(seat)));
    }
    reasons.addAll(
        rules.checkOnCall() ? grid.check(rules.lexicon(), rules.minWord()) : grid.checkConnected());
    return reasons;
  }

  static boolean callEndsBuilding(TakeTwo rules, int bagSize, int players) {
    return rules.firstOut() ? bagSize < players * rules.drawSize() : bagSize <= 0;
  }

  private Table call(Dealer dealer) {
    dealer.announce(new Events.Called(seat));
    return callEndsBuilding(rules, dealer.bagSize(), stillIn(seat).size())
        ? endBuilding(dealer).finishedBy(rules.keepsFinisher() ? seat : null)
        : everybodyDraws(seat, dealer);
  }

  // Dump a tile that is not on your grid, for several new ones. That clears your own "stuck".

  private List<Violation> againstDump(Tile tile) {
    List<Violation> reasons = new ArrayList<>();
    if (!view.unplaced(seat).contains(tile)) {
      reasons.add(Refusals.notOffTheGrid(tile));
    }
    if (view.bagSize() < rules.dumpSize()) {
      reasons.add(Violations.bagTooSmall(view.bagSize(), rules.dumpSize()));
    }
    return reasons;
  }

  private Table dump(Tile tile, Dealer dealer) {
    dealer.announce(new Events.TileDumped(seat, tile));
    Player rid = player.withHand(Racks.minus(player.hand(), List.of(tile))).withWaiting(false);
    Table drawn = draw(table.with(seat, rid), List.of(seat), rules.dumpSize(), dealer);
    dealer.putBack(tile);
    return drawn;
  }

  // Keep one piece, if you have several once the invalid runs are removed from your grid.

  static List<Run> invalidRuns(TakeTwo rules, Crossword grid) {
    return grid.invalidRuns(rules.lexicon(), rules.minWord());
  }

  boolean hasChoice() {
    return !rules.keepBest() && !view.wentOut() && player.ending(rules).pieces().size() > 1;
  }

  boolean mustChoose() {
    return !view.hasResigned(seat) && player.kept() == null && hasChoice();
  }

  private List<Violation> againstKeep(Cell cell) {
    if (!mustChoose()) {
      return List.of(Refusals.noChoice());
    }
    boolean found = player.ending(rules).pieceAt(cell).isPresent();
    return found ? List.of() : List.of(Refusals.noSuchPiece(cell));
  }

  private Table keep(Cell cell, Dealer dealer) {
    Crossword piece = player.ending(rules).pieceAt(cell).get();
    dealer.announce(new Events.PieceKept(seat, piece));
    return table.with(seat, player.keeping(piece));
  }

  // The end of a phase. It comes when nobody is awaited, which a resignation can bring about.

  boolean isAwaited() {
    return table.phase() == Phase.SETTLING ? mustChoose() : !player.waiting();
  }

  /** What a host plays for an awaited player who does nothing. */
  TakeTwoMove idleMove() {
    return switch (table.phase()) {
      case DEALT -> TakeTwoMove.ready(seat);
      case BUILDING -> TakeTwoMove.stuck(seat);
      case SETTLING, OVER ->
          TakeTwoMove.keep(seat, player.ending(rules).counted().get().tiles().firstKey());
    };
  }

  /** What follows this player's move or resignation. */
  Table afterMove(Dealer dealer) {
    if (view.isOver()) {
      return table.begin(Phase.OVER);
    } else if (view.waitingOn().isEmpty()) {
      return endOfPhase(dealer);
    }
    return view.hasResigned(seat) ? table.with(seat, player.withWaiting(false)) : table;
  }

  private Table endOfPhase(Dealer dealer) {
    return switch (table.phase()) {
      case DEALT -> turnOver(dealer);
      case BUILDING ->
          dealer.bagSize() > 0 ? everybodyDraws(Seat.of(1), dealer) : settle(endBuilding(dealer));
      case SETTLING, OVER -> table.begin(Phase.OVER);
    };
  }

  private Table turnOver(Dealer dealer) {
    dealer.announce(new Events.BuildingBegan());
    return draw(table.begin(Phase.BUILDING), view.seats(), rules.dealSize(), dealer);
  }

  private Table everybodyDraws(Seat first, Dealer dealer) {
    Table next = table.begin(Phase.BUILDING).withDraws(table.draws() + 1);
    return draw(next, stillIn(first), rules.drawSize(), dealer);
  }

  private Table endBuilding(Dealer dealer) {
    dealer.announce(
        dealer.bagSize() == 0 ? new Events.BuildingEnded() : new Events.BuildingEndedEarly());
    return table.begin(Phase.SETTLING);
  }

  /** With no piece to choose, the game is over at once. */
  private Table settle(Table ended) {
    return view.showing(ended).waitingOn().isEmpty() ? ended.begin(Phase.OVER) : ended;
  }

  /** Each seat in turn draws so many tiles, while they last. */
  private static Table draw(Table before, List<Seat> seats, int count, Dealer dealer) {
    Table after = before;
    for (Seat each : seats) {
      List<Tile> drawn = dealer.draw(count);
      if (!drawn.isEmpty()) {
        Player drawer = after.player(each);
        after = after.with(each, drawer.withHand(Iterables.concat(drawer.hand(), drawn)));
        dealer.announce(new Events.TilesDrawn(each, drawn));
      }
    }
    return after;
  }

  /** The players who have not resigned, round the table from a seat. */
  private List<Seat> stillIn(Seat first) {
    List<Seat> seats = new ArrayList<>(view.seats());
    Collections.rotate(seats, 1 - first.number());
    seats.removeIf(view::hasResigned);
    return seats;
  }
}
