package io.github.tilewright.live;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** What a client needs to draw running clocks. Every time is in milliseconds. */
final class ClockData {
  private ClockData() {}

  static Map<String, Object> of(Clocks clocks, GameState state, Optional<Instant> deadline) {
    return ImmutableMap.of(
        "control", clocks.control().toString(),
        "asOf", clocks.at().toEpochMilli(),
        "paused", clocks.paused(),
        "deadline", deadline.map(Instant::toEpochMilli),
        "total", millis(clocks.left(Limit.TOTAL, Seat.of(1))),
        "flip", millis(Timeout.flip(clocks, state).flatMap(f -> clocks.left(Limit.FLIP, f.seat()))),
        "seats", Lists.transform(state.seats(), seat -> of(clocks, state, seat)));
  }

  private static Map<String, Object> of(Clocks clocks, GameState state, Seat seat) {
    return ImmutableMap.of(
        "running", clocks.isRunning(state.view()) && state.view().dueSeats().contains(seat),
        "bank", millis(clocks.left(Limit.BANK, seat)),
        "move", millis(clocks.left(Limit.MOVE, seat)),
        "left", millis(clocks.least(seat)));
  }

  private static Optional<Long> millis(Optional<Duration> time) {
    return time.map(Duration::toMillis);
  }
}
