package io.github.tilewright.bots;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.time.Duration;
import java.util.Optional;

/** A player of one seat in one game. It may remember earlier views, and is not thread-safe. */
@FunctionalInterface
public interface Bot {
  /**
   * The bot's next move, which is legal in this view; empty if it has nothing to do until the game
   * changes. Each call gives one move, so the host sets the pace.
   *
   * @param view the game as this seat may see it
   * @throws IllegalArgumentException if the bot cannot play the view's game
   */
  Optional<Move> choose(View view, Seat seat);

  /**
   * The next move in a game with clocks. The library's bots think for at most a twentieth of the
   * time left. A bot of your own ignores it, unless it overrides this.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  default Optional<Move> choose(View view, Seat seat, Duration timeLeft) {
    return choose(view, seat);
  }
}
