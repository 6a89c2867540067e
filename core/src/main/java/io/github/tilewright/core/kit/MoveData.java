package io.github.tilewright.core.kit;

import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a move's data as the text that it stands for, so that both have the same faults. */
final class MoveData {
  /** With more details than this, only the order given is tried. */
  private static final int MAX_REORDERED = 4;

  private static final int MAX_DEPTH = 4;

  private final View view;
  private final Seat seat;
  private final Map<String, ?> data;

  MoveData(View view, Seat seat, Map<String, ?> data) {
    this.view = view;
    this.seat = seat;
    this.data = data;
  }

  /** JSON may reorder keys, so the details are first put in the order of the move's text. */
  Move read() {
    if (data.get("text") instanceof String text) {
      return view.parseMove(seat, text);
    }
    List<String> details = new ArrayList<>(data.get("type") == null ? List.of() : data.keySet());
    details.removeAll(ImmutableList.of("type", "seat"));
    if (details.size() > 1 && details.size() <= MAX_REORDERED) {
      List<String> order = orderOf(details);
      details.sort(Comparator.comparing(order::indexOf));
    }
    return parse(details);
  }

  /** Tries each order until one parses. That move's own data has the keys in the right order. */
  private List<String> orderOf(List<String> details) {
    for (List<String> order : Collections2.permutations(details)) {
      try {
        return new ArrayList<>(parse(order).toData().keySet());
      } catch (NotationException e) {
        // Another order may do. If none does, the caller gets the fault of the order given.
      }
    }
    return details;
  }

  private Move parse(List<String> details) {
    StringBuilder text = new StringBuilder();
    append(data.get("type"), text, 0);
    details.forEach(key -> append(data.get(key), text, 0));
    return view.parseMove(seat, text.toString());
  }

  private static void append(@Nullable Object value, StringBuilder text, int depth) {
    if (depth > MAX_DEPTH) {
      throw new NotationException(1, text.length() + 1, "the data is nested too deeply");
    } else if (value instanceof Iterable<?> items) {
      items.forEach(item -> append(item, text, depth + 1));
    } else if (value instanceof Map<?, ?> grid && grid.containsKey("text")) {
      append(grid.get("text"), text, depth + 1);
    } else if (value instanceof Map<?, ?> cell) {
      append(word(cell.get("row")) + "," + word(cell.get("column")), text, depth);
    } else if (value != null) {
      text.append(text.length() == 0 ? "" : " ").append(word(value));
    }
  }

  /** Some JSON libraries read every number as a double. */
  private static String word(@Nullable Object value) {
    if (value instanceof Number number && number.doubleValue() == number.intValue()) {
      return Integer.toString(number.intValue());
    }
    return value == null || value instanceof Map || value instanceof Iterable
        ? ""
        : value.toString();
  }
}
