package io.github.tilewright.examples.cli.play;

import java.time.Duration;
import java.util.Optional;

/**
 * How fast a game without turns goes, as {@code --pace} and {@code --untimed} say.
 *
 * @param chosen empty to leave it to the game
 */
public record Pace(Optional<Duration> chosen, boolean untimed) {
  /** The time between one step of the game and the next; empty if there is no hurry. */
  public Optional<Duration> orUsual(Duration usual) {
    return untimed ? Optional.empty() : Optional.of(chosen.orElse(usual));
  }
}
