package io.github.tilewright.examples.web;

import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractMove;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A game that the server has no adapter for. Each seat has a tile that only it can see, and the
 * game ends when all have said "done". Its facts are the seats that have. For one player, it does
 * not list its moves.
 */
public final class Peek extends AbstractGame<Set<Seat>, Peek.Sight> {
  public Peek() {
    super("peek", "Peek-a-boo", Inkwell.standard().scorer());
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected Sight view(Contents<Set<Seat>> contents) {
    return new Sight(contents);
  }

  @Override
  protected Set<Seat> deal(Position<Set<Seat>> position) {
    Dealer dealer = position.dealer();
    position.seats().forEach(seat -> dealer.setHiddenTiles(seat, dealer.draw(1)));
    return Set.of();
  }

  @Override
  protected Set<Seat> read(Position<Set<Seat>> position) {
    Set<Seat> done = new HashSet<>();
    position.repeated("done", line -> done.add(line.seat())).read();
    return done;
  }

  static final class Done extends AbstractMove {
    Done(Seat seat) {
      super(seat);
    }

    @Override
    protected Map<String, ?> parts() {
      return parts("done");
    }
  }

  static final class Sight extends AbstractView<Set<Seat>, Done> {
    Sight(Contents<Set<Seat>> contents) {
      super(contents, Done.class);
    }

    @Override
    protected List<Violation> reasonsAgainst(Done move) {
      return List.of();
    }

    @Override
    protected List<Done> candidates(Seat seat) {
      return seats().size() > 1 ? List.of(new Done(seat)) : super.candidates(seat);
    }

    @Override
    protected Set<Seat> play(Done move, Dealer dealer) {
      return ImmutableSet.<Seat>builder().addAll(facts()).add(move.seat()).build();
    }

    @Override
    protected Set<Seat> proceed(Seat mover, Dealer dealer) {
      return facts();
    }

    @Override
    protected boolean hasEnded() {
      return facts().containsAll(seats());
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return !facts().contains(seat);
    }

    @Override
    protected Score baseScore(Seat seat) {
      return Score.of(List.of());
    }

    @Override
    protected Done parse(Seat seat, String verb, LineReader line) {
      if (!verb.equals("done")) {
        throw line.unknownVerb("done");
      }
      return new Done(seat);
    }

    @Override
    protected void write(LineWriter lines) {
      seats().stream().filter(facts()::contains).forEach(seat -> lines.add("done", seat.number()));
    }

    @Override
    public List<Tile> tilesOnTable() {
      return List.of();
    }
  }
}
