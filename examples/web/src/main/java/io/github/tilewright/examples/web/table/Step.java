package io.github.tilewright.examples.web.table;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The views of a game after some moves, with every step that led there. Immutable. */
public final class Step {
  /**
   * Whose move it was, or seat 0 for a ruling on the whole game.
   *
   * @param madeBy that seat, or the player who asked for a ruling; empty for the clock
   */
  public record Mover(Seat seat, Optional<Seat> madeBy) {
    /** The player who put this one out for being absent, if anybody did. */
    public Optional<Seat> removedBy() {
      return madeBy.filter(other -> seat.number() > 0 && !other.equals(seat));
    }
  }

  private final @Nullable Step previous;
  private final int number;
  private final View view;
  private final List<View> seatViews;
  private final List<Seat> winners;
  private final Multiset<Seat> movesMade;
  private final List<Event> events;
  private final @Nullable Mover mover;

  private Step(
      @Nullable Step previous,
      int number,
      GameState state,
      List<Event> events,
      @Nullable Mover mover) {
    this.previous = previous;
    this.number = number;
    this.view = state.view();
    this.seatViews = state.seats().stream().map(state::viewFor).toList();
    this.winners = state.isOver() ? state.winners() : List.of();
    this.movesMade =
        previous == null || mover == null
            ? ImmutableMultiset.of()
            : ImmutableMultiset.<Seat>builder()
                .addAll(previous.movesMade)
                .add(mover.seat())
                .build();
    this.events = events;
    this.mover = mover;
  }

  static Step first(GameState state) {
    return new Step(null, 0, state, List.of(), null);
  }

  Step then(Seat seat, Optional<Seat> madeBy, GameState next, List<Event> happened) {
    return new Step(this, number + 1, next, happened, new Mover(seat, madeBy));
  }

  /** How many moves have been made. */
  public int number() {
    return number;
  }

  /** What anybody may see. */
  public View view() {
    return view;
  }

  /** The same, and what only one seat may. */
  public View viewFor(Seat seat) {
    return seatViews.get(seat.number() - 1);
  }

  /** Empty until the game is over. */
  public List<Seat> winners() {
    return winners;
  }

  public int movesOf(Seat seat) {
    return movesMade.count(seat);
  }

  /** What the last move made happen. */
  public List<Event> events() {
    return events;
  }

  /** Empty for the deal. */
  public Optional<Mover> mover() {
    return Optional.ofNullable(mover);
  }

  public boolean isMoveOf(Seat seat) {
    return mover != null && mover.seat().equals(seat);
  }

  /** This step and those before it, the latest first. */
  public Stream<Step> backwards() {
    return Stream.iterate(this, Objects::nonNull, step -> step.previous);
  }

  /** The steps since a seat last moved, the latest first. */
  public Stream<Step> since(Seat seat) {
    return backwards().takeWhile(step -> !step.isMoveOf(seat));
  }
}
