package io.github.tilewright.core.kit;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.dictionary.internal.Text;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A move that is a verb and some named details, from which it gets its equality, its text and its
 * data. A game need not use this: a record that implements {@link Move} will do.
 */
public abstract class AbstractMove implements Move {
  private final Seat seat;

  /** A move by a seat. */
  protected AbstractMove(Seat seat) {
    this.seat = requireNonNull(seat);
  }

  /**
   * What the move is, apart from its seat: its verb under the key {@code type}, and then its
   * details in the order of its text. {@link #parts(String, Object...)} makes such a map.
   */
  protected abstract Map<String, ?> parts();

  /** The parts of a move with a verb, and each detail's name followed by its value. */
  protected static Map<String, ?> parts(String verb, Object... details) {
    Map<String, Object> parts = new LinkedHashMap<>();
    parts.put("type", verb);
    for (int i = 0; i < details.length; i += 2) {
      parts.put((String) details[i], requireNonNull(details[i + 1]));
    }
    return parts;
  }

  @Override
  public final Seat seat() {
    return seat;
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    Map<String, Object> data = new LinkedHashMap<>(parts());
    data.put("seat", seat);
    return PlainData.of(data);
  }

  /** The verb and the details, set apart by spaces. */
  final String notation() {
    return LineWriter.join("", parts().values()).substring(1);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof AbstractMove that
        && getClass() == that.getClass()
        && seat.equals(that.seat)
        && parts().equals(that.parts());
  }

  @Override
  public final int hashCode() {
    return 31 * seat.hashCode() + parts().hashCode();
  }

  /** For debugging. For a move's notation, see {@link View#formatMove}. */
  @Override
  public final String toString() {
    return seat.number() + " " + Text.printable(notation());
  }
}
