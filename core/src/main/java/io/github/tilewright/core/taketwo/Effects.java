package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out a legal move, or what follows one, on a working copy of the table. */
final class Effects {
  private final TakeTwoView view;
  private final TakeTwo rules;
  private final Dealer dealer;
  private final List<Player> players;
  private Phase phase;
  private int draws;
  private boolean faceDown;
  private @Nullable Seat finisher;

  Effects(TakeTwoView view, Dealer dealer) {
    this.view = view;
    this.rules = view.rules();
    this.dealer = dealer;
    players = new ArrayList<>(view.table().players());
    phase = view.phase();
    draws = view.draws();
    faceDown = view.table().faceDown();
    finisher = view.table().finisher();
  }

  Table play(TakeTwoMove move) {
    Seat seat = move.seat();
    Player player = view.player(seat);
    if (move instanceof TakeTwoMove.Lay lay) {
      set(seat, player.withGrid(lay.grid()));
      dealer.announce(new Events.GridLaid(seat, lay.grid()));
    } else if (move instanceof TakeTwoMove.Call) {
      call(seat);
    } else if (move instanceof TakeTwoMove.Dump dump) {
      dealer.announce(new Events.TileDumped(seat, dump.tile()));
      List<Tile> others = Hands.minus(player.hand(), ImmutableList.of(dump.tile()));
      set(seat, player.withHand(others).withWaiting(false));
      give(seat, rules.dumpSize());
      dealer.putBack(dump.tile());
    } else if (move instanceof TakeTwoMove.Keep keep) {
      Crossword piece = player.ending(rules).pieceAt(keep.cell()).get();
      set(seat, player.keeping(piece));
      dealer.announce(new Events.PieceKept(seat, piece));
    } else if (!player.waiting()) { // Saying ready or stuck again changes nothing.
      set(seat, player.withWaiting(true));
      dealer.announce(phase == Phase.DEALT ? new Events.Readied(seat) : new Events.GotStuck(seat));
    }
    return table();
  }

  /** Does what follows once all players have done their part, which a resignation can complete. */
  Table proceed(Seat mover) {
    if (view.hasResigned(mover)) {
      set(mover, view.player(mover).withWaiting(false));
    }
    if (view.isOver()) {
      enter(Phase.OVER);
    } else if (phase == Phase.DEALT && view.waitingOn().isEmpty()) {
      turnOver();
    } else if (phase == Phase.BUILDING && view.waitingOn().isEmpty()) {
      drawOrEnd(Seat.of(1));
    }
    if (phase == Phase.SETTLING && view.showing(table()).waitingOn().isEmpty()) {
      enter(Phase.OVER);
    }
    return table();
  }

  private void call(Seat seat) {
    dealer.announce(new Events.Called(seat));
    if (rules.callEndsBuilding(dealer.bagSize(), stillIn(seat).size())) {
      finisher = rules.keepsFinisher() ? seat : null;
      endBuilding();
    } else {
      drawOrEnd(seat);
    }
  }

  private void turnOver() {
    enter(Phase.BUILDING);
    faceDown = false;
    dealer.announce(new Events.BuildingBegan());
    view.seats().forEach(seat -> give(seat, rules.dealSize()));
  }

  private void drawOrEnd(Seat first) {
    if (dealer.bagSize() == 0) {
      endBuilding();
      return;
    }
    enter(Phase.BUILDING);
    draws++;
    stillIn(first).forEach(seat -> give(seat, rules.drawSize()));
  }

  private void endBuilding() {
    enter(Phase.SETTLING);
    dealer.announce(
        dealer.bagSize() == 0 ? new Events.BuildingEnded() : new Events.BuildingEndedEarly());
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
      Player player = players.get(seat.number() - 1);
      set(seat, player.withHand(Iterables.concat(player.hand(), drawn)));
      dealer.announce(new Events.TilesDrawn(seat, drawn));
    }
  }

  /** Begins a phase, or another stretch of building, in which nobody is yet ready or stuck. */
  private void enter(Phase next) {
    phase = next;
    players.replaceAll(player -> player.withWaiting(false));
  }

  private void set(Seat seat, Player player) {
    players.set(seat.number() - 1, player);
  }

  private Table table() {
    return new Table(phase, ImmutableList.copyOf(players), draws, faceDown, finisher);
  }
}
