package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Who has left a game, and whether the host has ended it.
 *
 * @param resigned one bit for each seat that has resigned or forfeited, from the lowest
 * @param forfeits the reasons of those that forfeited, in seat order
 * @param ending the stop, draw or abort, if there has been one
 */
record Status(int resigned, Map<Seat, String> forfeits, @Nullable Ruling ending) {
  static final Status PLAYING = new Status(0, Collections.emptyMap(), null);

  Status withResigned(Seat seat) {
    return new Status(resigned | 1 << (seat.number() - 1), forfeits, ending);
  }

  Status with(Ruling ruling) {
    if (!ruling.reason().isPresent()) {
      return new Status(resigned, forfeits, ruling);
    }
    Map<Seat, String> more = new TreeMap<>(forfeits);
    more.put(ruling.seat(), ruling.reason().get());
    return new Status(resigned, ImmutableMap.copyOf(more), ending).withResigned(ruling.seat());
  }

  Status beforeEnding() {
    return new Status(resigned, forfeits, null);
  }

  List<Map<String, ?>> forfeitsAsData() {
    List<Map<String, ?>> data = new ArrayList<>();
    forfeits.forEach((seat, reason) -> data.add(ImmutableMap.of("seat", seat, "reason", reason)));
    return data;
  }

  int resignedCount() {
    return Integer.bitCount(resigned);
  }
}
