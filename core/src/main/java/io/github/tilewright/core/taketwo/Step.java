package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.SharedEvents;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;

/** Carries out one move that the {@link Referee} has allowed, on a working copy of the game. */
final class Step {
  private final TakeTwo rules;
  private final List<Player> players;
  private final List<Event> events = new ArrayList<>();
  private ImmutableList<Tile> bag;
  private ImmutableList<Tile> unseen;
  private Phase phase;
  private int draws;
  private boolean faceDown;

  Step(TakeTwoView view, ImmutableList<Tile> bag) {
    Table table = view.table();
    this.rules = view.rules();
    this.bag = bag;
    players = new ArrayList<>(table.players());
    unseen = table.unseen();
    phase = table.phase();
    draws = table.draws();
    faceDown = table.faceDown();
  }

  Outcome<TakeTwoState> play(Move move) {
    apply(move, move.seat(), move.seat().number() - 1);
    moveOn();
    TakeTwoView view =
        new TakeTwoView(
            rules, new Table(phase, ImmutableList.copyOf(players), unseen, draws, faceDown));
    if (view.isOver()) {
      events.add(new SharedEvents.GameEnded(view.winners()));
    }
    return Outcome.accepted(new TakeTwoState(view, bag), events);
  }

  private void apply(Move move, Seat seat, int index) {
    Player player = players.get(index);
    if (move instanceof TakeTwoMove.Lay lay) {
      players.set(index, player.withGrid(lay.grid()));
      events.add(new Events.GridLaid(seat, lay.grid()));
    } else if (move instanceof TakeTwoMove.Call) {
      events.add(new Events.Called(seat));
      drawOrEnd(index);
    } else if (move instanceof TakeTwoMove.Keep keep) {
      Crossword piece = player.ending(rules).pieceAt(keep.cell()).get();
      players.set(index, player.keeping(piece));
      events.add(new Events.PieceKept(seat, piece));
    } else if (move instanceof Move.Resign) {
      players.set(index, player.resigning());
      events.add(new SharedEvents.Resigned(seat));
    } else if (!player.waiting()) { // Saying ready or stuck again changes nothing.
      players.set(index, player.withWaiting(true));
      events.add(phase == Phase.DEALT ? new Events.Readied(seat) : new Events.GotStuck(seat));
    }
  }

  /** Does what follows once all players have done their part, which a resignation can complete. */
  private void moveOn() {
    if (Seating.isDeserted(
        players.size(), (int) players.stream().filter(Player::resigned).count())) {
      enter(Phase.OVER);
    } else if (players.stream().allMatch(player -> player.resigned() || player.waiting())) {
      if (phase == Phase.DEALT) {
        turnOver();
      } else {
        drawOrEnd(0);
      }
    }
    if (phase == Phase.SETTLING && players.stream().noneMatch(player -> player.mustChoose(rules))) {
      enter(Phase.OVER);
    }
  }

  private void turnOver() {
    enter(Phase.BUILDING);
    faceDown = false;
    events.add(new Events.BuildingBegan());
    for (int index = 0; index < players.size(); index++) {
      give(index, rules.dealSize());
    }
  }

  private void drawOrEnd(int first) {
    if (bag.isEmpty()) {
      enter(Phase.SETTLING);
      events.add(new Events.BuildingEnded());
      return;
    }
    enter(Phase.BUILDING);
    draws++;
    for (int i = 0; i < players.size() && !bag.isEmpty(); i++) {
      int index = (first + i) % players.size();
      if (!players.get(index).resigned()) {
        give(index, Math.min(rules.drawSize(), bag.size()));
      }
    }
  }

  private void give(int index, int count) {
    // Copies, since a slice would keep the whole bag alive, and within an event's reach.
    List<Tile> drawn = ImmutableList.copyOf(bag.subList(0, count).iterator());
    bag = ImmutableList.copyOf(bag.subList(count, bag.size()));
    unseen = Tiles.minus(unseen, drawn);
    Player player = players.get(index);
    players.set(index, player.withHand(Iterables.concat(player.hand(), drawn)));
    events.add(new Events.TilesDrawn(Seat.of(index + 1), drawn));
  }

  /** Begins a phase, or another stretch of building, in which nobody is yet ready or stuck. */
  private void enter(Phase next) {
    phase = next;
    players.replaceAll(player -> player.withWaiting(false));
  }
}
