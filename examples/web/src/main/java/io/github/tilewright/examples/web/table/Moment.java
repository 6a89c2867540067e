package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.List;
import java.util.Set;

/**
 * A table at one moment, without the bag's order.
 *
 * @param online the seats whose people have the game open
 */
public record Moment(List<Player> players, Set<Seat> online, Step step) {
  public View view() {
    return step.view();
  }

  public String nameOf(Seat seat) {
    return players.get(seat.number() - 1).name();
  }

  /** The same table after fewer moves. */
  public Moment after(int moves) {
    return step.backwards()
        .filter(earlier -> earlier.number() == moves)
        .findFirst()
        .map(earlier -> new Moment(players, online, earlier))
        .orElseThrow(() -> Refusal.badRequest("the steps go from 0 to " + step.number()));
  }
}
