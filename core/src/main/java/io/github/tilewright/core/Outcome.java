package io.github.tilewright.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What came of attempting a move: the next state and its events, or every reason for refusing it.
 *
 * @param <S> the kind of state
 */
public final class Outcome<S> implements PlainData {
  private final S state;
  private final ImmutableList<Event> events;
  private final ImmutableList<Violation> violations;

  private Outcome(S state, ImmutableList<Event> events, ImmutableList<Violation> violations) {
    this.state = requireNonNull(state);
    this.events = events;
    this.violations = violations;
  }

  /** A move that led to a new state. */
  public static <S> Outcome<S> accepted(S next, List<? extends Event> events) {
    return new Outcome<>(next, ImmutableList.copyOf(events), ImmutableList.of());
  }

  /** A move that was refused, for at least one reason. */
  public static <S> Outcome<S> refused(S unchanged, List<Violation> violations) {
    checkArgument(!violations.isEmpty(), "a refusal needs a reason");
    return new Outcome<>(unchanged, ImmutableList.of(), ImmutableList.copyOf(violations));
  }

  /** Whether the move was legal. */
  public boolean isAccepted() {
    return violations.isEmpty();
  }

  /** The state to go on with: the next one, or the same one if the move was refused. */
  public S state() {
    return state;
  }

  /** What happened, in order; nothing if the move was refused. */
  public List<Event> events() {
    return events;
  }

  /** Every reason that applies, in the rules' order; none if the move was accepted. */
  public List<Violation> violations() {
    return violations;
  }

  /**
   * The same verdict and events around something else. A host answers a client with {@code
   * outcome.map(GameState::view)}, which leaves the secrets behind.
   */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // A cast of the state needs no copy.
  public <T> Outcome<T> map(Function<? super S, ? extends T> convert) {
    T converted = convert.apply(state);
    return converted == state ? (Outcome<T>) this : new Outcome<>(converted, events, violations);
  }

  /**
   * The next state.
   *
   * @throws IllegalMoveException if the move was refused
   */
  public S orElseThrow() {
    if (!isAccepted()) {
      throw new IllegalMoveException(violations);
    }
    return state;
  }

  /**
   * Whether the move was {@code accepted}, and its {@code events}, {@code violations} and {@code
   * state}. A game's state or record is given as its view; a value of your own is left as it is.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return ImmutableMap.of(
        "accepted", isAccepted(),
        "events", ImmutableList.copyOf(Lists.transform(events, Event::toData)),
        "violations", ImmutableList.copyOf(Lists.transform(violations, Violation::toData)),
        "state", state instanceof PlainData data ? data.toData() : state);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome<?> that
        && state.equals(that.state)
        && events.equals(that.events)
        && violations.equals(that.violations);
  }

  @Override
  public int hashCode() {
    return Objects.hash(state, events, violations);
  }

  @Override
  public String toString() {
    return isAccepted() ? "accepted " + events : "refused " + violations;
  }
}
