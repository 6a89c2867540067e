package io.github.tilewright.core.taketwo;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Carries out a legal move, or what follows one. */
final class Effects {
  private final TakeTwoView view;
  private final TakeTwo rules;
  private final Dealer dealer;
  private Table table;

  Effects(TakeTwoView view, Dealer dealer) {
    this.view = view;
    this.rules = view.rules();
    this.dealer = dealer;
    this.table = view.table();
  }

  Table play(TakeTwoMove move) {
    Seat seat = move.seat();
    if (move instanceof TakeTwoMove.Lay lay) {
      table = table.with(seat, player -> player.withGrid(lay.grid()));
      dealer.announce(new Events.GridLaid(seat, lay.grid()));
    } else if (move instanceof TakeTwoMove.Call) {
      dealer.announce(new Events.Called(seat));
      boolean last = rules.callEndsBuilding(dealer.bagSize(), stillIn(seat).size());
      table = last && rules.keepsFinisher() ? table.finishedBy(seat) : table;
      drawOrEnd(seat, last);
    } else if (move instanceof TakeTwoMove.Dump dump) {
      dealer.announce(new Events.TileDumped(seat, dump.tile()));
      List<Tile> others = Hands.minus(view.hand(seat), List.of(dump.tile()));
      table = table.with(seat, player -> player.withHand(others).withWaiting(false));
      give(seat, rules.dumpSize());
      dealer.putBack(dump.tile());
    } else if (move instanceof TakeTwoMove.Keep keep) {
      Crossword piece = view.ending(seat).get().pieceAt(keep.cell()).get();
      table = table.with(seat, player -> player.keeping(piece));
      dealer.announce(new Events.PieceKept(seat, piece));
    } else if (!table.player(seat).waiting()) { // Saying ready or stuck again changes nothing.
      table = table.with(seat, player -> player.withWaiting(true));
      dealer.announce(table.faceDown() ? new Events.Readied(seat) : new Events.GotStuck(seat));
    }
    return table;
  }

  /** Does what follows once all players have done their part, which a resignation can complete. */
  Table proceed(Seat mover) {
    if (view.hasResigned(mover)) {
      table = table.with(mover, player -> player.withWaiting(false));
    }
    if (view.isOver()) {
      enter(Phase.OVER);
    } else if (view.phase() == Phase.DEALT && view.waitingOn().isEmpty()) {
      enter(Phase.BUILDING);
      dealer.announce(new Events.BuildingBegan());
      view.seats().forEach(seat -> give(seat, rules.dealSize()));
    } else if (view.phase() == Phase.BUILDING && view.waitingOn().isEmpty()) {
      drawOrEnd(Seat.of(1), dealer.bagSize() == 0);
    }
    boolean settled = table.phase() == Phase.SETTLING && view.showing(table).waitingOn().isEmpty();
    return settled ? table.in(Phase.OVER) : table;
  }

  private void drawOrEnd(Seat first, boolean end) {
    enter(end ? Phase.SETTLING : Phase.BUILDING);
    if (end) {
      dealer.announce(
          dealer.bagSize() == 0 ? new Events.BuildingEnded() : new Events.BuildingEndedEarly());
    } else {
      table = table.withDraws(table.draws() + 1);
      stillIn(first).forEach(seat -> give(seat, rules.drawSize()));
    }
  }

  /** The players who have not resigned, round the table from a seat. */
  private List<Seat> stillIn(Seat first) {
    List<Seat> seats = new ArrayList<>(view.seats());
    Collections.rotate(seats, 1 - first.number());
    seats.removeIf(view::hasResigned);
    return seats;
  }

  private void give(Seat seat, int count) {
    List<Tile> drawn = dealer.draw(count);
    if (!drawn.isEmpty()) {
      table = table.with(seat, player -> player.withHand(Iterables.concat(player.hand(), drawn)));
      dealer.announce(new Events.TilesDrawn(seat, drawn));
    }
  }

  /** Begins a phase, or another stretch of building, in which nobody is yet ready or stuck. */
  private void enter(Phase next) {
    table = table.in(next);
    view.seats().forEach(seat -> table = table.with(seat, player -> player.withWaiting(false)));
  }
}
