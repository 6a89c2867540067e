package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;
import java.util.function.Function;

/**
 * An event that is told by a {@link Phrase}, which gives it its English, its translations and its
 * data. All the library's events are such.
 */
public interface PhrasedEvent extends Event {
  /** An event that is nothing but its phrase. */
  static PhrasedEvent of(Phrase phrase) {
    return new Phrase.PlainEvent(requireNonNull(phrase));
  }

  /** The sentence, with all that there is to know of the event as its values. */
  Phrase phrase();

  @Override
  default String describe(Function<Seat, String> names) {
    return phrase().inEnglish(names);
  }

  /** The phrase's {@code type}, and its values. */
  @JsonValue
  @Override
  default Map<String, Object> toData() {
    return phrase().toDataOf(this);
  }
}
