package io.github.tilewright.live;

import static java.util.Comparator.comparing;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A clock that will run out unless somebody moves. These are the rules of time: which clocks run,
 * which comes first, and what each one does.
 */
record Timeout(Instant at, Limit limit, Seat seat) {
  /** A game that everybody has left stops after this many idle moves in a row. */
  private static final int MAX_IDLE_MOVES = 1_000;

  /** The first clock to run out. */
  static Optional<Timeout> next(Clocks clocks, GameState state) {
    return all(clocks, state).stream().findFirst();
  }

  /** Earliest first. In a tie: the total, then each seat's bank and move, and then the flip. */
  private static List<Timeout> all(Clocks clocks, GameState state) {
    List<Timeout> all = new ArrayList<>();
    View view = state.view();
    if (!clocks.isRunning(view)) {
      return all;
    }
    if (clocks.idleMoves() >= MAX_IDLE_MOVES) {
      all.add(new Timeout(clocks.at(), Limit.TOTAL, Seat.of(1)));
    }
    of(clocks, Limit.TOTAL, Seat.of(1)).ifPresent(all::add);
    for (Seat seat : view.dueSeats()) {
      of(clocks, Limit.BANK, seat).ifPresent(all::add);
      of(clocks, Limit.MOVE, seat).ifPresent(all::add);
    }
    flip(clocks, state).ifPresent(all::add);
    all.sort(comparing(Timeout::at));
    return all;
  }

  /** When the next tile is turned up, if the control sets a pace and there is one to turn. */
  static Optional<Timeout> flip(Clocks clocks, GameState state) {
    return state.view().dueSeats().stream()
        .findFirst()
        .flatMap(seat -> of(clocks, Limit.FLIP, seat))
        .filter(flip -> state.view().bagSize() > 0 && flip.idleMove(state).isPresent());
  }

  private static Optional<Timeout> of(Clocks clocks, Limit limit, Seat seat) {
    return clocks.left(limit, seat).map(left -> new Timeout(clocks.at().plus(left), limit, seat));
  }

  /** What is played when this clock runs out. */
  Move move(Clocks clocks, GameState state) {
    Move move = moveAlone(clocks, state);
    return move instanceof Ruling && allForfeit(clocks, state) ? Ruling.stop() : move;
  }

  private Move moveAlone(Clocks clocks, GameState state) {
    return switch (limit) {
      case TOTAL -> Ruling.stop();
      case BANK -> Ruling.forfeit(seat, "time");
      case MOVE, FLIP ->
          idleMove(state)
              .filter(move -> limit == Limit.FLIP || !isLastMiss(clocks))
              .orElseGet(() -> Ruling.forfeit(seat, "absent"));
    };
  }

  private boolean isLastMiss(Clocks clocks) {
    return clocks.player(seat).misses() + 1 == clocks.control().idleMovesToForfeit();
  }

  private Optional<Move> idleMove(GameState state) {
    View own = state.viewFor(seat);
    return own.idleMoveFor(seat).filter(move -> own.check(move).isEmpty());
  }

  /**
   * Whether several players are left and all forfeit now, so that seat order would pick a winner.
   */
  private boolean allForfeit(Clocks clocks, GameState state) {
    Set<Seat> leaving =
        all(clocks, state).stream()
            .filter(
                other -> other.at.equals(at) && other.moveAlone(clocks, state) instanceof Ruling)
            .map(Timeout::seat)
            .collect(Collectors.toSet());
    return leaving.size() > 1
        && state.seats().stream().allMatch(s -> leaving.contains(s) || state.view().hasResigned(s));
  }
}
