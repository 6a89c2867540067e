package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import java.util.Optional;

/** A window on a table. It is called with the table locked, so it must never wait. */
public interface Watcher {
  /** Empty for a spectator. */
  Optional<Seat> seat();

  void show(Moment moment);

  /** It will be shown no more. */
  void dismiss(Refusal reason);
}
