package io.github.tilewright.examples.web.table;

import java.time.Duration;

/**
 * How much a server takes on.
 *
 * @param tables the most games that are kept
 * @param moves the most moves by one seat in a game, besides resigning
 * @param messagesPerSecond what one socket may send, with a burst of twice as many
 * @param seatsPerMinute how often one address may start or join a game
 * @param socketsPerMinute how often one address may open a socket
 * @param hintsPerMinute how often one socket may ask for hints, in a game whose moves have no end
 * @param patience how long a player may be offline, or silent while awaited, before they are absent
 * @param abandonedAfter how long an unfinished game is safe from making room for a new one
 */
public record Limits(
    int tables,
    int moves,
    int messagesPerSecond,
    int seatsPerMinute,
    int socketsPerMinute,
    int hintsPerMinute,
    Duration patience,
    Duration abandonedAfter) {
  public static final int MESSAGE_BYTES = 4096;
  public static final int NAME_LENGTH = 20;
  public static final int WINDOWS_PER_SEAT = 4;
  public static final int SPECTATORS = 16;

  public static final Limits STANDARD =
      new Limits(1000, 10_000, 40, 30, 300, 20, Duration.ofMinutes(2), Duration.ofDays(1));

  /** For a load trial, whose players all share one address and never stop to think. */
  public Limits withoutRates() {
    int any = 1_000_000;
    return new Limits(tables, moves, any, any, any, any, patience, abandonedAfter);
  }
}
