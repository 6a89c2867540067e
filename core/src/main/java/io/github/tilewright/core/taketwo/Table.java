package io.github.tilewright.core.taketwo;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The public facts of a game, which a view presents.
 *
 * @param faceDown whether the hands are still at the front of the bag, as they stay if the game
 *     ends before all are ready
 * @param finisher whose call ended the building, under rules that keep it
 */
record Table(
    Phase phase, List<Player> players, int draws, boolean faceDown, @Nullable Seat finisher) {

  Player player(Seat seat) {
    return players.get(seat.number() - 1);
  }

  Table with(Seat seat, Player player) {
    List<Player> changed = new ArrayList<>(players);
    changed.set(seat.number() - 1, player);
    return new Table(phase, List.copyOf(changed), draws, faceDown, finisher);
  }

  /** Only the end of a game can leave the hands face down after the dealt phase. */
  Table in(Phase next) {
    boolean down = next == Phase.DEALT || (faceDown && next == Phase.OVER);
    return new Table(next, players, draws, down, finisher);
  }

  /** Begins a phase, or the building that follows a draw, in which nobody is ready or stuck yet. */
  Table begin(Phase next) {
    List<Player> fresh = List.copyOf(Lists.transform(players, each -> each.withWaiting(false)));
    return new Table(phase, fresh, draws, faceDown, finisher).in(next);
  }

  Table withDraws(int count) {
    return new Table(phase, players, count, faceDown, finisher);
  }

  Table finishedBy(@Nullable Seat seat) {
    return new Table(phase, players, draws, faceDown, seat);
  }
}
