package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.play.Session;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Paces the bots of Take Two. Without clocks they move between the person's lines, and call at most
 * once for each, so that a pause costs one draw.
 */
final class Rivals {
  private final Session session;
  private final Seat person;
  private final List<Seat> seats;

  /** When each bot that is at work will have laid its tiles. */
  private final Map<Seat, Instant> finishes = new HashMap<>();

  Rivals(Session session, Seat person) {
    this.session = session;
    this.person = person;
    seats = session.view().seats().stream().filter(session::isBot).toList();
  }

  private TakeTwoView view() {
    return (TakeTwoView) session.view();
  }

  String introduction() {
    return seats.isEmpty() || session.pace().untimed() || session.isClocked()
        ? ""
        : "\nThe bots play while you think; you hear of their calls when you press Enter.";
  }

  String summary(Drawing drawing) {
    StringBuilder text = new StringBuilder();
    for (Seat seat : seats) {
      String work = view().isStuck(seat) ? "stuck" : view().unplaced(seat).size() + " to place";
      text.append("  " + drawing.player(seat) + ", " + work + "\n");
    }
    return text.toString();
  }

  /** Has the bots start their work again, as when moves have been taken back. */
  void forget() {
    finishes.clear();
  }

  /** The bots that have had their time. */
  List<Seat> finished() {
    return seats.stream()
        .filter(seat -> finishes.containsKey(seat) && !finishes.get(seat).isAfter(session.now()))
        .toList();
  }

  /** Gives the bots the grids that they have had time for, before the person's call counts. */
  void layIfDue() {
    lay(session.pace().untimed() ? seats : finished());
  }

  /** Lets the bots finish a hand if it is time, and play on while the person has nothing to do. */
  void catchUp() {
    finishHand(finished());
    while (!view().isOver()
        && (!view().waitingOn().contains(person) || view().phase() == Phase.DEALT)) {
      finishHand(seats);
    }
    for (Seat seat : seats) {
      if (!session.pace().untimed()
          && !finishes.containsKey(seat)
          && view().dueSeats().contains(seat)) {
        Instant began = session.now();
        session
            .pace()
            .chosen()
            .or(() -> session.botMove(seat).map(session::paceOf))
            .ifPresent(time -> finishes.put(seat, began.plus(time)));
      }
    }
  }

  private void lay(List<Seat> bots) {
    for (Seat seat : bots) {
      session.botMove(seat).filter(TakeTwoMove.Lay.class::isInstance).ifPresent(session::play);
      finishes.remove(seat);
    }
  }

  private void finishHand(List<Seat> bots) {
    int draws = view().draws();
    Phase phase = view().phase();
    lay(bots);
    for (int i = 0; i < bots.size() && view().draws() == draws && view().phase() == phase; i++) {
      session.botMove(bots.get((draws + i) % bots.size())).ifPresent(session::play);
    }
  }
}
