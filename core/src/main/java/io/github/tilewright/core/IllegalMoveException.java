package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Thrown by {@link GameState#play} for a refused move. To get a value instead, attempt the move.
 */
public final class IllegalMoveException extends IllegalArgumentException {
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
}
