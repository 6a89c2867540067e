package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The public facts of a game, which a view presents.
 *
 * @param faceDown whether the hands are still at the front of the bag; resigning can end a game so
 * @param finisher whose call ended the building, under rules that keep it
 */
record Table(
    Phase phase, List<Player> players, int draws, boolean faceDown, @Nullable Seat finisher) {

  Player player(Seat seat) {
    return players.get(seat.number() - 1);
  }

  Table with(Seat seat, UnaryOperator<Player> change) {
    List<Player> changed = new ArrayList<>(players);
    changed.set(seat.number() - 1, change.apply(player(seat)));
    return new Table(phase, List.copyOf(changed), draws, faceDown, finisher);
  }

  /** Only the end of a game can leave the hands face down after the dealt phase. */
  Table in(Phase next) {
    boolean down = next == Phase.DEALT || (faceDown && next == Phase.OVER);
    return new Table(next, players, draws, down, finisher);
  }

  Table withDraws(int count) {
    return new Table(phase, players, count, faceDown, finisher);
  }

  Table finishedBy(Seat seat) {
    return new Table(phase, players, draws, faceDown, seat);
  }
}
