package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.NotationException;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How much time the players have, and what happens when it runs out.
 *
 * <pre>{@code
 * TimeControl.bank(ofMinutes(5), ofSeconds(2));
 * TimeControl.perMove(ofSeconds(30)).forfeitAfter(3).and(TimeControl.total(ofMinutes(10)));
 * TimeControl.parse("30s/move,forfeit:3,10m/game");
 * }</pre>
 *
 * <p>Each limit is more than zero and at most 36,500 days. Any other throws {@link
 * IllegalArgumentException}.
 */
public final class TimeControl {
  private static final Duration LONGEST = Duration.ofDays(36_500);
  private static final TimeControl NONE = new TimeControl(ImmutableMap.of(), Duration.ZERO, 0);

  private final Map<Limit, Duration> limits;
  private final Duration increment;

  /** Zero if idle moves never lead to a forfeit. */
  private final int forfeitAfter;

  private TimeControl(Map<Limit, Duration> limits, Duration increment, int forfeitAfter) {
    this.limits = limits;
    this.increment = increment;
    this.forfeitAfter = forfeitAfter;
  }

  /** No limit at all. A live game still numbers its moves and keeps their times. */
  public static TimeControl none() {
    return NONE;
  }

  /**
   * Gives each player some time for the whole game, which runs while they are due. Each of their
   * moves adds the increment, which may be zero. A player whose bank runs out forfeits, for the
   * reason {@code time}. It is for games that are played in turns.
   */
  public static TimeControl bank(Duration time, Duration increment) {
    checkArgument(!increment.isNegative(), "an increment cannot be negative");
    return of(Limit.BANK, time, checkLength(increment, "an increment"));
  }

  /**
   * Gives a player some time from when they become due, or last moved. Then their idle move is
   * played for them. If the game has none they forfeit, for the reason {@code absent}.
   */
  public static TimeControl perMove(Duration time) {
    return of(Limit.MOVE, time, Duration.ZERO);
  }

  /** Stops the game some time after its start. The scores then decide. */
  public static TimeControl total(Duration time) {
    return of(Limit.TOTAL, time, Duration.ZERO);
  }

  /**
   * Sets the pace of a game such as Anagrams. Whenever nobody has moved for this long and the bag
   * has tiles, the idle move of the first seat that is due is played. It counts against nobody.
   */
  public static TimeControl flipEvery(Duration time) {
    return of(Limit.FLIP, time, Duration.ZERO);
  }

  static TimeControl of(Limit limit, Duration time, Duration increment) {
    checkArgument(
        time.compareTo(Duration.ZERO) > 0, "%s must be more than zero", limit.description());
    return new TimeControl(
        ImmutableMap.of(limit, checkLength(time, limit.description())), increment, 0);
  }

  private static Duration checkLength(Duration time, String what) {
    checkArgument(time.compareTo(LONGEST) <= 0, "%s is at most %s days", what, LONGEST.toDays());
    return time;
  }

  /**
   * Reads any of {@code 5m+2s} (a bank and its increment), {@code 30s/move}, {@code forfeit:3},
   * {@code 10m/game} and {@code 5s/flip}, with commas between them; or {@code none}. A time is in
   * {@code d}, {@code h}, {@code m} and {@code s}, as in {@code 1h30m} or {@code 0.5s}.
   *
   * @throws NotationException if the text is no such thing, or has over 200 characters
   */
  public static TimeControl parse(String text) {
    return ControlText.read(text);
  }

  /**
   * The same control, where a player who runs out of time for a move this many times in a row
   * forfeits, for the reason {@code absent}, in place of the last of those idle moves.
   *
   * @throws IllegalArgumentException unless there is a limit per move, and the count is at least 1
   */
  public TimeControl forfeitAfter(int count) {
    checkArgument(has(Limit.MOVE), "a forfeit after idle moves needs a limit per move");
    checkArgument(count > 0, "a forfeit comes after 1 or more idle moves, not %s", count);
    return new TimeControl(limits, increment, count);
  }

  /**
   * Both controls at once.
   *
   * @throws IllegalArgumentException if they have the same kind of limit
   */
  public TimeControl and(TimeControl other) {
    Map<Limit, Duration> both = new TreeMap<>(limits);
    other.limits.forEach(
        (limit, time) ->
            checkArgument(
                both.put(limit, time) == null, "there is already %s", limit.description()));
    return new TimeControl(
        Collections.unmodifiableMap(both),
        increment.plus(other.increment),
        forfeitAfter + other.forfeitAfter);
  }

  boolean has(Limit limit) {
    return limits.containsKey(limit);
  }

  Optional<Duration> length(Limit limit) {
    return Optional.ofNullable(limits.get(limit));
  }

  Duration increment() {
    return increment;
  }

  int idleMovesToForfeit() {
    return forfeitAfter;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TimeControl that
        && limits.equals(that.limits)
        && increment.equals(that.increment)
        && forfeitAfter == that.forfeitAfter;
  }

  @Override
  public int hashCode() {
    return Objects.hash(limits, increment, forfeitAfter);
  }

  /** The text that {@link #parse} reads back, which has no spaces. */
  @JsonValue
  @Override
  public String toString() {
    return ControlText.write(this);
  }
}
