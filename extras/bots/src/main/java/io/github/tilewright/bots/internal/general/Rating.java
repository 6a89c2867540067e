package io.github.tilewright.bots.internal.general;

import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import java.util.List;

/** What a search maximises: a player's lead as they would see it, and the game's result. */
enum Rating {
  /** A win outweighs any lead, since some games are not won on points. */
  TO_WIN {
    @Override
    int atEnd(int lead, Seat seat, List<Seat> winners) {
      return winners.contains(seat) ? lead + 1_000_000 : lead;
    }
  },

  /**
   * For values shown to people. It is the lead, except that a sole winner who is not ahead gets
   * 100, and a loser who is not behind gets -100.
   */
  IN_POINTS {
    @Override
    int atEnd(int lead, Seat seat, List<Seat> winners) {
      if (!winners.contains(seat)) {
        return lead < 0 ? lead : -RESULT;
      }
      return lead > 0 || winners.size() > 1 ? lead : RESULT;
    }
  };

  private static final int RESULT = 100;

  abstract int atEnd(int lead, Seat seat, List<Seat> winners);

  int of(GameState state, Seat seat) {
    int lead = Leads.of(state.viewFor(seat), seat);
    return state.isOver() ? atEnd(lead, seat, state.winners()) : lead;
  }
}
