package io.github.tilewright.live;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;

/** A game that never ends, where players wait in turn. It may or may not have an idle move. */
final class Waiting extends AbstractGame<Seat, Waiting.Room> {
  record Wait(Seat seat) implements Move {}

  private final boolean hasIdleMove;

  private Waiting(boolean hasIdleMove) {
    super("waiting", "Waiting", Scorer.takeTwo());
    this.hasIdleMove = hasIdleMove;
  }

  static GameState deal(int players) {
    return new Waiting(false).builder().build().deal(players);
  }

  static GameState dealWithIdleMove(int players) {
    return new Waiting(true).builder().build().deal(players);
  }

  @Override
  protected Room view(Contents<Seat> contents) {
    return new Room(contents);
  }

  @Override
  protected Seat deal(Position<Seat> position) {
    return Seat.of(1);
  }

  @Override
  protected Seat read(Position<Seat> position) {
    throw new UnsupportedOperationException("these games are never stored");
  }

  final class Room extends AbstractView<Seat, Wait> {
    Room(Contents<Seat> contents) {
      super(contents, Wait.class);
    }

    @Override
    protected List<Violation> reasonsAgainst(Wait move) {
      return List.of();
    }

    @Override
    protected Seat play(Wait move, Dealer dealer) {
      return nextAfter(facts());
    }

    @Override
    protected Seat proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.of();
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return seat.equals(facts());
    }

    @Override
    protected Optional<Wait> idleMoveWhenDue(Seat seat) {
      return hasIdleMove ? Optional.of(new Wait(seat)) : Optional.empty();
    }

    @Override
    protected boolean hasEnded() {
      return false;
    }

    @Override
    protected Score baseScore(Seat seat) {
      return Score.of(rules().scorer(), List.of(), List.of(), rules().tiles());
    }

    @Override
    protected Wait parse(Seat seat, String verb, LineReader line) {
      return new Wait(seat);
    }

    @Override
    protected String format(Wait move) {
      return "wait";
    }

    @Override
    protected void write(LineWriter lines) {
      lines.add("turn", facts());
    }
  }
}
