package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;
import static java.time.Duration.ZERO;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every clock shows at one instant. {@link Timeout} says what happens when one runs out.
 *
 * @param played the time since the start, without pauses
 * @param quiet the time since anybody moved
 * @param idleMoves how many moves in a row the clocks have played
 */
record Clocks(
    TimeControl control,
    Instant at,
    boolean paused,
    Duration played,
    Duration quiet,
    int idleMoves,
    Map<Seat, Clocks.Player> players) {

  /**
   * One seat's clocks.
   *
   * @param spent the time taken from its bank, less the increments
   * @param thinking the time since it became due or last moved
   * @param misses how many times in a row it has run out of time for a move
   */
  record Player(Duration spent, Duration thinking, int misses) {
    Player after(Duration time) {
      return new Player(spent.plus(time), thinking.plus(time), misses);
    }

    Player afterMove(Duration increment, @Nullable Limit cause) {
      int inARow = cause == null ? 0 : cause == Limit.MOVE ? misses + 1 : misses;
      return new Player(spent.minus(increment), ZERO, inARow);
    }

    Player notDue() {
      return new Player(spent, ZERO, misses);
    }
  }

  static Clocks start(TimeControl control, List<Seat> seats, Instant now) {
    Player fresh = new Player(ZERO, ZERO, 0);
    return new Clocks(control, now, false, ZERO, ZERO, 0, Maps.toMap(seats, seat -> fresh));
  }

  boolean isRunning(View view) {
    return !paused && !view.isOver();
  }

  /** The clocks at a later instant, if nothing happens until then. They never run backwards. */
  Clocks runTo(Instant now, View view) {
    Instant then = Comparators.max(at, now);
    Duration time = isRunning(view) ? Duration.between(at, then) : ZERO;
    List<Seat> due = view.dueSeats();
    Map<Seat, Player> later =
        Maps.toMap(
            players.keySet(), seat -> due.contains(seat) ? player(seat).after(time) : player(seat));
    return new Clocks(control, then, paused, played.plus(time), quiet.plus(time), idleMoves, later);
  }

  /**
   * The clocks once a move has been made.
   *
   * @param cause the limit that played it, or null if a player or the host did
   */
  Clocks after(Move move, @Nullable Limit cause, View next) {
    boolean isRuling = move instanceof Ruling;
    List<Seat> due = next.dueSeats();
    ImmutableMap.Builder<Seat, Player> later = ImmutableMap.builder();
    players.forEach(
        (seat, player) -> {
          if (seat.equals(move.seat()) && !isRuling) {
            later.put(seat, player.afterMove(control.increment(), cause));
          } else {
            later.put(seat, due.contains(seat) ? player : player.notDue());
          }
        });
    int inARow = cause == null || isRuling ? 0 : idleMoves + 1;
    return new Clocks(control, at, paused, played, ZERO, inARow, later.buildOrThrow());
  }

  Clocks withPaused(boolean isPaused) {
    return new Clocks(control, at, isPaused, played, quiet, idleMoves, players);
  }

  /** The time left on a clock, if the control has one. All seats share the total and the flips. */
  Optional<Duration> left(Limit limit, Seat seat) {
    Player player = player(seat);
    Duration used =
        switch (limit) {
          case BANK -> player.spent();
          case MOVE -> player.thinking();
          case TOTAL -> played;
          case FLIP -> quiet;
        };
    return control.length(limit).map(time -> Comparators.max(ZERO, time.minus(used)));
  }

  /** The time left on whichever of a seat's clocks has least. */
  Optional<Duration> least(Seat seat) {
    return Stream.of(Limit.BANK, Limit.MOVE, Limit.TOTAL)
        .map(limit -> left(limit, seat))
        .filter(Optional::isPresent)
        .map(Optional::get)
        .min(Duration::compareTo);
  }

  Player player(Seat seat) {
    Player player = players.get(seat);
    checkArgument(
        player != null, "there is no seat %s in a game for %s", seat.number(), players.size());
    return player;
  }
}
