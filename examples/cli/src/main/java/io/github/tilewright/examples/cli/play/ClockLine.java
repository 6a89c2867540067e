package io.github.tilewright.examples.cli.play;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.cli.terminal.Style;
import java.time.Duration;
import java.util.Locale;
import java.util.StringJoiner;

/** Shows the players' time, as in "Time left: ▸ Ada 4:59 Bo 5:00". */
final class ClockLine {
  private ClockLine() {}

  /** The line with its ending; empty if nobody has a clock. Those who are due are marked. */
  static String of(Session session, Style style) {
    View view = session.view();
    StringJoiner line = new StringJoiner("   ", "  Time left: ", "\n").setEmptyValue("");
    for (Seat seat : view.seats()) {
      session
          .timeLeft(seat)
          .filter(left -> !view.hasResigned(seat))
          .map(left -> session.record().nameOf(seat) + " " + digits(left))
          .map(text -> view.dueSeats().contains(seat) ? style.bold("▸ " + text) : text)
          .ifPresent(line::add);
    }
    return line.toString();
  }

  /** Rounded up, so that 0:00 means that no time is left. */
  private static String digits(Duration left) {
    Duration time = left.plusSeconds(1).minusNanos(1);
    return time.toHours() == 0
        ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
        : String.format(
            Locale.ROOT,
            "%d:%02d:%02d",
            time.toHours(),
            time.toMinutesPart(),
            time.toSecondsPart());
  }
}
