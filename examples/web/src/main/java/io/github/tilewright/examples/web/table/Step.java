package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.View;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game after some moves as anybody may see it, with every step that led there. Immutable. */
public final class Step {
  private final @Nullable Step previous;
  private final int number;
  private final View view;
  private final List<Event> events;

  private Step(@Nullable Step previous, int number, View view, List<Event> events) {
    this.previous = previous;
    this.number = number;
    this.view = view;
    this.events = events;
  }

  static Step first(View view) {
    return new Step(null, 0, view, List.of());
  }

  Step then(View next, List<Event> happened) {
    return new Step(this, number + 1, next, happened);
  }

  /** How many moves have been made. */
  public int number() {
    return number;
  }

  public View view() {
    return view;
  }

  /** What the last move made happen. */
  public List<Event> events() {
    return events;
  }

  /** This step and those before it, the latest first. */
  public Stream<Step> backwards() {
    return Stream.iterate(this, Objects::nonNull, step -> step.previous);
  }
}
