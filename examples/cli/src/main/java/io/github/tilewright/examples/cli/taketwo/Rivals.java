package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.play.Session;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Paces the bots of Take Two. They move between the person's lines, so that nothing is printed over
 * one that is being typed, and they call at most once for each, so that a pause costs one draw.
 */
final class Rivals {
  private final Session session;
  private final Seat person;
  private final Optional<Duration> pace;
  private final List<Seat> seats;
  private Duration lastWorked;

  Rivals(Session session, Seat person, Optional<Duration> pace) {
    this.session = session;
    this.person = person;
    this.pace = pace;
    seats = session.view().seats().stream().filter(session::isBot).toList();
    lastWorked = session.terminal().now();
  }

  private TakeTwoView view() {
    return (TakeTwoView) session.view();
  }

  String introduction() {
    return pace.filter(time -> !seats.isEmpty())
        .map(
            time ->
                "\nThe bots can call every "
                    + time.toSeconds()
                    + " s; you hear of it when you press Enter.")
        .orElse("");
  }

  String summary(Drawing drawing) {
    StringBuilder text = new StringBuilder();
    for (Seat seat : seats) {
      String work = view().isStuck(seat) ? "stuck" : view().unplaced(seat).size() + " to place";
      text.append("  " + drawing.player(seat) + ", " + work + "\n");
    }
    return text.toString();
  }

  void restartClock() {
    lastWorked = session.terminal().now();
  }

  private boolean isDue() {
    Duration waited = session.terminal().now().minus(lastWorked);
    return pace.isPresent() && waited.compareTo(pace.get()) >= 0;
  }

  /** Gives the bots the grids that they have had time for, before the person's call counts. */
  void layIfDue() {
    if (pace.isEmpty() || isDue()) {
      lay();
    }
  }

  /** Lets the bots finish a hand if it is time, and play on while the person has nothing to do. */
  void catchUp() {
    if (isDue()) {
      finishHand();
    }
    while (!view().isOver()
        && (!view().waitingOn().contains(person) || view().phase() == Phase.DEALT)) {
      finishHand();
    }
  }

  private void lay() {
    for (Seat seat : seats) {
      session.botMove(seat).filter(TakeTwoMove.Lay.class::isInstance).ifPresent(session::play);
    }
    restartClock();
  }

  private void finishHand() {
    int draws = view().draws();
    Phase phase = view().phase();
    lay();
    for (int i = 0; i < seats.size() && view().draws() == draws && view().phase() == phase; i++) {
      session.botMove(seats.get((draws + i) % seats.size())).ifPresent(session::play);
    }
    restartClock();
  }
}
