package io.github.tilewright.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's place at the table. Seats are numbered from 1, but any number makes a {@code Seat}, so
 * that a game can refuse a client's wrong one with {@code no-such-seat}.
 */
public final class Seat implements Comparable<Seat> {
  /** The most players that a game can have. */
  public static final int MAX_PLAYERS = 8;

  private static final ImmutableList<Seat> ALL = allSeats();

  private final int number;

  private Seat(int number) {
    this.number = number;
  }

  private static ImmutableList<Seat> allSeats() {
    Seat[] seats = new Seat[MAX_PLAYERS];
    for (int index = 0; index < seats.length; index++) {
      seats[index] = new Seat(index + 1);
    }
    return ImmutableList.copyOf(seats);
  }

  /** The seat with a number. */
  public static Seat of(int number) {
    return number >= 1 && number <= MAX_PLAYERS ? ALL.get(number - 1) : new Seat(number);
  }

  /**
   * The seats of a game, in order.
   *
   * @throws IllegalArgumentException unless there are 1 to 8 players
   */
  public static List<Seat> upTo(int players) {
    checkArgument(
        players >= 1 && players <= MAX_PLAYERS,
        "a game has 1 to %s players, not %s",
        MAX_PLAYERS,
        players);
    return ALL.subList(0, players);
  }

  /** The seat's number, from 1. */
  @JsonValue
  public int number() {
    return number;
  }

  @Override
  public int compareTo(Seat other) {
    return Integer.compare(number, other.number);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seat that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** A name for a player who has no other: {@code Seat 1}. */
  @Override
  public String toString() {
    return "Seat " + number;
  }
}
