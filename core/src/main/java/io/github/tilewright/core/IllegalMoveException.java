package io.github.tilewright.core;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.SourcedData;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Thrown by {@link GameState#play} for a refused move. To get a value instead, attempt the move.
 */
public final class IllegalMoveException extends IllegalArgumentException implements PlainData {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable List<Violation> violations;

  IllegalMoveException(List<Violation> violations) {
    super(Violation.explain(violations));
    this.violations = violations;
  }

  /** Why the move was refused. Java serialization keeps only the message. */
  public List<Violation> violations() {
    return violations == null ? ImmutableList.of() : violations;
  }

  /** The {@code message} and the {@code violations}. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    String message = String.valueOf(getMessage());
    return new SourcedData(
        this, PlainData.of(ImmutableMap.of("message", message, "violations", violations())));
  }
}
