package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** How long each person at a table has been silent, and so who may be resigned, and by whom. */
final class Attendance {
  private final Duration patience;
  private final Instant opened = Instant.now();
  private final Map<Seat, Instant> silentSince = new HashMap<>();

  Attendance(Duration patience) {
    this.patience = patience;
  }

  void heardFrom(Seat seat) {
    silentSince.put(seat, Instant.now());
  }

  /** The host always may. The others may once the host has resigned, or fallen silent too. */
  boolean mayResignOthers(Seat asker, Moment now) {
    return asker.equals(Table.HOST) || now.view().hasResigned(Table.HOST) || isSilent(Table.HOST);
  }

  /** Whether a seat was never taken, or its person is long silent, and offline or awaited. */
  boolean isAbsent(Player player, Moment now) {
    Seat seat = player.seat();
    if (player.isBot() || now.view().isOver() || now.view().hasResigned(seat)) {
      return false;
    }
    boolean missed = !now.online().contains(seat) || now.view().waitingOn().contains(seat);
    return player.isOpen() || (missed && isSilent(seat));
  }

  private boolean isSilent(Seat seat) {
    return !Instant.now().isBefore(silentSince.getOrDefault(seat, opened).plus(patience));
  }
}
