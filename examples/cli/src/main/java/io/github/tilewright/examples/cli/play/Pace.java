package io.github.tilewright.examples.cli.play;

import java.time.Duration;
import java.util.Optional;

/**
 * How fast a game without turns goes, as {@code --pace} and {@code --untimed} say.
 *
 * @param chosen empty to leave it to the game and its bots
 */
public record Pace(Optional<Duration> chosen, boolean untimed) {}
