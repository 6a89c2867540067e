package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * Something that a player asks to do. A move is only a request: it may hold any text, and the game
 * judges it. Each game has its own factory for moves, and refuses all others as {@code wrong-game}.
 * Every game also takes a {@linkplain #resign resignation}, and the host's {@link Ruling}s.
 */
public interface Move extends PlainData {
  /** Who moves. */
  Seat seat();

  /**
   * The move's {@code type}, {@code seat} and details. By default it has no details, and the type
   * of a record class is its name: {@code swap-tiles} for {@code SwapTiles}. {@link
   * View#toData(Move)} adds the move's text, and takes the type from its verb.
   */
  @Override
  default Map<String, Object> toData() {
    String name = this instanceof Record ? getClass().getSimpleName() : "Other";
    String type = CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, name);
    return ImmutableMap.of("type", type, "seat", seat().number());
  }

  /** Giving up, which every game allows at any moment. */
  static Move resign(Seat seat) {
    return new Resign(seat);
  }

  /**
   * The player moves and draws no more, is still scored, and cannot win.
   *
   * @param seat who gives up
   */
  record Resign(Seat seat) implements Move {
    /** Refuses a null seat. */
    public Resign {
      requireNonNull(seat);
    }

    @JsonValue
    @Override
    public Map<String, Object> toData() {
      return ImmutableMap.of("type", "resign", "seat", seat.number());
    }
  }
}
