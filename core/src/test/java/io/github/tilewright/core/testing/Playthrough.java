package io.github.tilewright.core.testing;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A whole random game, with every move that was tried in it, legal or not.
 *
 * @param bag every tile in the game, in the order of the shuffle
 */
public record Playthrough<S extends GameState>(
    Language language, List<Tile> bag, S start, List<Attempt<S>> attempts) {

  /** Far more than any of these games needs. */
  private static final int MAX_ATTEMPTS = 3_000;

  /** One move, and what came of it. */
  public record Attempt<S>(
      S before, Move move, S after, List<Event> events, List<Violation> violations) {
    public boolean isAccepted() {
      return violations.isEmpty();
    }

    public List<String> codes() {
      return violations.stream().map(Violation::code).toList();
    }

    public <E extends Event> List<E> events(Class<E> kind) {
      return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
  }

  /** Tries moves until the game is over, and then one more. */
  public static <S extends GameState> Playthrough<S> of(
      Language language,
      List<Tile> bag,
      S start,
      Function<S, Move> player,
      BiFunction<S, Move, Outcome<S>> referee) {
    List<Attempt<S>> attempts = new ArrayList<>();
    S state = start;
    for (boolean over = false; !over && attempts.size() < MAX_ATTEMPTS; ) {
      over = state.isOver();
      Move move = player.apply(state);
      Outcome<S> outcome = referee.apply(state, move);
      attempts.add(
          new Attempt<>(state, move, outcome.state(), outcome.events(), outcome.violations()));
      state = outcome.state();
    }
    return new Playthrough<>(language, bag, start, attempts);
  }

  public List<Attempt<S>> accepted() {
    return attempts.stream().filter(Attempt::isAccepted).toList();
  }

  /** The start, and the state after each accepted move. */
  public List<S> states() {
    return Stream.concat(Stream.of(start), accepted().stream().map(Attempt::after)).toList();
  }

  public S end() {
    return attempts.get(attempts.size() - 1).after();
  }

  public GameRecord<S> record() {
    GameRecord<S> record = GameRecord.of(start);
    for (Attempt<S> attempt : accepted()) {
      record = record.play(attempt.move());
    }
    return record;
  }

  /** A failing property prints a record that can be replayed. */
  @Override
  public String toString() {
    return record().toText();
  }
}
