package io.github.tilewright.testkit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.scoring.Tile;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A whole random game, with every move that was tried in it, legal or not.
 *
 * @param bag every tile in the game, in the order of the shuffle
 */
record Playthrough<S extends GameState>(List<Tile> bag, S start, List<Attempt<S>> attempts) {
  /** One move, and what came of it. */
  record Attempt<S extends GameState>(S before, Move move, Outcome<? extends S> outcome) {
    S after() {
      return outcome.state();
    }

    boolean isAccepted() {
      return outcome.isAccepted();
    }

    List<Violation> violations() {
      return outcome.violations();
    }

    List<Event> events() {
      return outcome.events();
    }

    <E extends Event> List<E> events(Class<E> kind) {
      return events().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The move and the game before it, to end a message with. */
    @Override
    public String toString() {
      return "the move " + move + " in this game:\n" + before.snapshot();
    }
  }

  List<Attempt<S>> accepted() {
    return attempts.stream().filter(Attempt::isAccepted).toList();
  }

  /** The start, and the state after each accepted move. */
  List<S> states() {
    return Stream.concat(Stream.of(start), accepted().stream().map(Attempt::after)).toList();
  }

  S end() {
    return attempts.isEmpty() ? start : attempts.get(attempts.size() - 1).after();
  }

  /** A start for as many players, under some rules and from some order of tiles. */
  GameState dealAgain(Rules rules, List<Tile> order) {
    // Later orders only make the seed of any dice, which is to be the same as in this game.
    Iterator<List<Tile>> first = List.of(order).iterator();
    return rules.deal(start.seats().size(), tiles -> first.hasNext() ? first.next() : bag);
  }

  GameRecord<S> record() {
    GameRecord<S> record = GameRecord.of(start);
    for (Attempt<S> attempt : accepted()) {
      record = record.play(attempt.move());
    }
    return record;
  }

  /** A failing property prints a record that can be replayed. */
  @Override
  public String toString() {
    try {
      return record().toText();
    } catch (RuntimeException e) {
      // A faulty game may not replay, and that must not hide the failure that is being reported.
      List<Move> moves = accepted().stream().map(Attempt::move).toList();
      return "the moves " + moves + " from the bag " + bag + ", which do not replay: " + e;
    }
  }
}
