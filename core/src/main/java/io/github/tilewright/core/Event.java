package io.github.tilewright.core;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.SourcedData;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Something that an accepted move made happen, for animations, logs and commentary. Events hold no
 * secrets. Later versions may add kinds, so ignore or {@linkplain #describe describe} any that you
 * do not know.
 */
public interface Event extends PlainData {
  /** A sentence for people, without its full stop, calling each player by the name given. */
  String describe(Function<Seat, String> names);

  /** A sentence for people, calling each player by their seat. */
  default String describe() {
    return describe(Seat::toString);
  }

  /** The {@code type} and facts of the event. One that gives none has its English sentence. */
  @Override
  default Map<String, Object> toData() {
    return new SourcedData(this, ImmutableMap.of("type", "other", "message", describe()));
  }

  /** A player gave up. */
  interface Resigned extends Event {
    /** Who did. */
    Seat seat();
  }

  /** The host put a player out of the game, which counts as their resignation. */
  interface Forfeited extends Resigned {
    /** One word, such as {@code time} or {@code absent}. */
    String reason();
  }

  /** The host stopped, drew or aborted the game. {@link GameEnded} follows. */
  interface Ruled extends Event {
    /** Which of them. */
    Ruling ruling();
  }

  /** The game is over. This is always the last event. */
  interface GameEnded extends Event {
    /** Who won, in seat order; nobody, after an abort or if a lone player resigned. */
    List<Seat> winners();
  }
}
