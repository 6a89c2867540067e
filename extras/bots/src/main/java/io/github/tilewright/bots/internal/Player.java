package io.github.tilewright.bots.internal;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.Optional;

/** The part of a bot that knows its game. */
public interface Player {
  /** A legal move, found within a budget; empty if the seat has nothing to do. */
  Optional<Move> choose(View view, Seat seat, Budget budget);
}
