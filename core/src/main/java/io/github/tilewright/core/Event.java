package io.github.tilewright.core;

import java.util.List;
import java.util.function.Function;

/**
 * Something that an accepted move made happen, for animations, logs and commentary. Events hold no
 * secrets. Later versions may add kinds, so ignore or {@linkplain #describe describe} any that you
 * do not know.
 */
public interface Event {
  /** A sentence for people, without its full stop, calling each player by the name given. */
  String describe(Function<Seat, String> names);

  /** A sentence for people, calling each player by their seat. */
  default String describe() {
    return describe(Seat::toString);
  }

  /** A player gave up. */
  interface Resigned extends Event {
    /** Who did. */
    Seat seat();
  }

  /** The game is over. This is always the last event. */
  interface GameEnded extends Event {
    /** Who won, in seat order; nobody, if a lone player resigned. */
    List<Seat> winners();
  }
}
