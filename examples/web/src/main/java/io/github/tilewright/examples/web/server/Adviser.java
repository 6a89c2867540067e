package io.github.tilewright.examples.web.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.web.scene.Advice;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Player;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Advises one window, with at most one search for each move. Inkwell's bag bounds its moves, but a
 * Take Two player can move without end, so searches there have an allowance too.
 */
final class Adviser {
  /** Advice names the players, so it is stale once one joins. */
  private record Given(int step, List<Player> players, ObjectNode advice) {}

  private final int perMinute;
  private final Allowance searches;
  private @Nullable Given last;

  Adviser(int perMinute) {
    this.perMinute = perMinute;
    this.searches = Allowance.perMinute(perMinute);
  }

  synchronized ObjectNode advise(Moment moment, Seat seat) {
    int step = moment.step().number();
    if (last == null || last.step() != step || !last.players().equals(moment.players())) {
      if (moment.view() instanceof TakeTwoView && !searches.spend()) {
        throw Refusal.tooFast(perMinute + " hints in a minute");
      }
      last = new Given(step, moment.players(), Advice.of(moment, seat));
    }
    return last.advice();
  }
}
