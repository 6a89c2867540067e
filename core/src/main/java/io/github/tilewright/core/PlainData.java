package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.internal.SourcedData;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Something that can be given as plain maps, lists, strings, numbers and booleans, for a JSON
 * library to write. Later versions may add keys, but keep those there are.
 */
public interface PlainData {
  /** The data, in a defined order. */
  Map<String, Object> toData();

  /**
   * Makes plain data of some values. A seat becomes its number, and a letter, tile or word its
   * text. An empty optional is left out.
   */
  static Map<String, Object> of(Map<String, ?> values) {
    return plainMap(values);
  }

  private static Map<String, Object> plainMap(Map<?, ?> values) {
    ImmutableMap.Builder<String, Object> data = ImmutableMap.builder();
    values.forEach(
        (key, value) ->
            asOptional(value)
                .ifPresent(present -> data.put(plain(key).toString(), plain(present))));
    return data.buildOrThrow();
  }

  private static Object plain(Object value) {
    if (value instanceof Number || value instanceof Boolean || value instanceof SourcedData) {
      return value;
    } else if (value instanceof PlainData data) {
      return data.toData();
    } else if (value instanceof Score score) {
      return score.toData();
    } else if (value instanceof Seat seat) {
      return seat.number();
    } else if (value instanceof Letter letter) {
      return letter.text();
    } else if (value instanceof Tile tile) {
      return (tile.isBlank() ? "?" : "") + tile.letter().map(Letter::text).orElse("");
    } else if (value instanceof Map<?, ?> map) {
      return plainMap(map);
    } else if (value instanceof Iterable<?> items) {
      return ImmutableList.copyOf(Iterables.transform(items, PlainData::plain));
    }
    return value.toString();
  }

  private static Optional<?> asOptional(Object value) {
    if (value instanceof OptionalInt number) {
      return number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty();
    }
    return value instanceof Optional<?> optional ? optional : Optional.of(value);
  }
}
