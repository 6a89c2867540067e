package io.github.tilewright.core.record;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Violation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What refereeing a record's text found: the game so far, and the illegal move that stopped it. */
public final class Replay implements PlainData {
  private final GameRecord<GameState> record;
  private final int line;
  private final List<Violation> violations;

  Replay(GameRecord<GameState> record, int line, List<Violation> violations) {
    this.record = record;
    this.line = line;
    this.violations = violations;
  }

  /** Every move that was accepted. */
  public GameRecord<GameState> record() {
    return record;
  }

  /** Whether every move was legal. */
  public boolean isAccepted() {
    return violations.isEmpty();
  }

  /** The line, from 1, of the move that was refused. Nothing after it was read. */
  public OptionalInt refusedLine() {
    return isAccepted() ? OptionalInt.empty() : OptionalInt.of(line);
  }

  /** Why that move was refused; none if all were legal. */
  public List<Violation> violations() {
    return violations;
  }

  /**
   * The whole record.
   *
   * @throws NotationException if a move was refused
   */
  public GameRecord<GameState> orElseThrow() {
    if (!isAccepted()) {
      throw new NotationException(line, 1, Violation.explain(violations));
    }
    return record;
  }

  /** As an outcome's data, with any {@code refusedLine} in place of the events. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "accepted",
            isAccepted(),
            "refusedLine",
            refusedLine(),
            "violations",
            violations,
            "state",
            record));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Replay that
        && line == that.line
        && violations.equals(that.violations)
        && record.equals(that.record);
  }

  @Override
  public int hashCode() {
    return Objects.hash(record, line, violations);
  }

  @Override
  public String toString() {
    return isAccepted()
        ? record.toString()
        : record + ", then line " + line + " refused: " + violations;
  }
}
