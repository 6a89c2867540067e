package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns the library's values into {@link PlainData}. */
final class Values {
  private Values() {}

  static Map<String, Object> toData(Map<?, ?> values) {
    ImmutableMap.Builder<String, Object> data = ImmutableMap.builder();
    values.forEach(
        (key, value) ->
            asOptional(value)
                .ifPresent(present -> data.put(toData(key).toString(), toData(present))));
    return data.buildOrThrow();
  }

  static Object toData(Object value) {
    if (value instanceof Number || value instanceof Boolean) {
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
      return toData(map);
    } else if (value instanceof Iterable<?> items) {
      return ImmutableList.copyOf(Iterables.transform(items, item -> toData(item)));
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
