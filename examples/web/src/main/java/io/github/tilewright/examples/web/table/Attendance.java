package io.github.tilewright.examples.web.table;

import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import io.github.tilewright.core.Seat;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How long each person at a table has been silent, and so who may be removed, and by whom. */
final class Attendance {
  private final Duration patience;
  private final Ticker ticker;
  private final Map<Seat, Long> lastHeard = new HashMap<>();
  private long started;

  Attendance(Duration patience, Ticker ticker) {
    this.patience = patience;
    this.ticker = ticker;
    this.started = ticker.read();
  }

  void heardFrom(Seat seat) {
    lastHeard.put(seat, ticker.read());
  }

  /** Counts everybody's silence from now, since until now the game could not go on. */
  void restart() {
    lastHeard.clear();
    started = ticker.read();
  }

  /** The host is in charge of the seats. So are the others once the host is out, or silent too. */
  private boolean isInCharge(Seat asker, Moment now) {
    boolean hostAwaitsGuests = now.hasFreeSeat() && now.online().contains(Table.HOST);
    return asker.equals(Table.HOST)
        || now.view().hasResigned(Table.HOST)
        || (patienceLeft(Table.HOST).isZero() && !hostAwaitsGuests);
  }

  void requireInCharge(Seat asker, Moment now) {
    if (!isInCharge(asker, now)) {
      throw Refusal.forbidden("not-host", "while the host is here, only they may do that");
    }
  }

  /** The seats that a player may act on: the free ones, and those whose people are absent. */
  List<Seat> absentFor(Seat asker, Moment now) {
    return now.people().stream()
        .filter(player -> isInCharge(asker, now) && !player.seat().equals(asker))
        .filter(
            player ->
                player.isOpen()
                    || timeLeft(player.seat(), now).filter(Duration::isZero).isPresent())
        .map(Player::seat)
        .toList();
  }

  /**
   * How long until a person is absent. It runs only while they are offline or due, every seat is
   * taken, and there is another person to be kept waiting.
   */
  Optional<Duration> timeLeft(Seat seat, Moment now) {
    boolean missed = !now.online().contains(seat) || now.view().dueSeats().contains(seat);
    boolean othersWait = now.people().size() > 1 && !now.hasFreeSeat();
    return missed && othersWait ? Optional.of(patienceLeft(seat)) : Optional.empty();
  }

  private Duration patienceLeft(Seat seat) {
    long silence = ticker.read() - lastHeard.getOrDefault(seat, started);
    return Comparators.max(patience.minusNanos(silence), Duration.ZERO);
  }
}
