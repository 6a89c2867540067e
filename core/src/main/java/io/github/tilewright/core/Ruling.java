package io.github.tilewright.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An act of the host, which every game accepts in any phase: {@code
 * game.attempt(Ruling.forfeit(seat, "time"))}. It is attempted and recorded like any move, but no
 * text or data that a player sends is ever read as one.
 *
 * <p>A stop, a draw or an abort ends the game just as it stands: no turn passes and nothing is
 * drawn. It is refused only with {@code game-over}.
 */
public final class Ruling implements Move {
  private static final Seat HOST = Seat.of(0);
  private static final int MAX_REASON = 64;

  private final String kind;
  private final Seat seat;
  private final @Nullable String reason;

  private Ruling(String kind, Seat seat, @Nullable String reason) {
    this.kind = kind;
    this.seat = requireNonNull(seat);
    this.reason = reason;
  }

  /**
   * Puts a player out of the game, just as their resignation would. It is refused with {@code
   * game-over}, {@code no-such-seat} or {@code resigned}.
   *
   * @param reason such as {@code time} or {@code absent}; it is kept in lower case
   * @throws IllegalArgumentException unless the reason is one word of at most 64 characters
   */
  public static Ruling forfeit(Seat seat, String reason) {
    checkArgument(reason.length() <= MAX_REASON, "a reason has at most %s characters", MAX_REASON);
    return new Ruling("forfeit", seat, Ascii.toLowerCase(Text.checkName("a reason", reason)));
  }

  /** Ends the game. The highest score as it stands wins, whatever else the game's rules say. */
  public static Ruling stop() {
    return new Ruling("stop", HOST, null);
  }

  /** Ends the game. All who have not resigned or forfeited share the win. */
  public static Ruling draw() {
    return new Ruling("draw", HOST, null);
  }

  /** Ends the game. Nobody wins. */
  public static Ruling abort() {
    return new Ruling("abort", HOST, null);
  }

  /** Which ruling it is: {@code forfeit}, {@code stop}, {@code draw} or {@code abort}. */
  public String kind() {
    return kind;
  }

  /** For a forfeit, the seat that leaves; otherwise seat 0, which no game has. */
  @Override
  public Seat seat() {
    return seat;
  }

  /** The reason for a forfeit; empty for the other rulings. */
  public Optional<String> reason() {
    return Optional.ofNullable(reason);
  }

  /** The {@code type} {@code ruling}, the {@code seat}, its kind as {@code ruling}, any reason. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of("type", "ruling", "seat", seat, "ruling", kind, "reason", reason()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ruling that
        && kind.equals(that.kind)
        && seat.equals(that.seat)
        && Objects.equals(reason, that.reason);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, seat, reason);
  }

  /** Its line in a record: {@code host stop}, or {@code host forfeit 2 time}. */
  @Override
  public String toString() {
    return "host " + kind + (reason == null ? "" : " " + seat.number() + " " + reason);
  }
}
