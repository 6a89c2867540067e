package io.github.tilewright.examples.bots;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.Optional;

/**
 * A player of one seat in one game. It may remember earlier views, and is not thread-safe.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Bot}.
 */
@Deprecated
@FunctionalInterface
public interface Bot {
  /**
   * The bot's next move, which is legal in this view; empty if it has nothing to do until the game
   * changes. If the thread is interrupted it stops thinking, and answers with the best it has.
   */
  Optional<Move> choose(View view, Seat seat);
}
