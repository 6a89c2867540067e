package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.Phrase;

/** How good a move was, by the points that it lost against the best one. */
public enum Grade {
  /** It lost nothing. */
  BEST,
  /** It lost up to 3 points. */
  GOOD,
  /** It lost 4 to 7. */
  INACCURACY,
  /** It lost 8 to 14. */
  MISTAKE,
  /** It lost 15 or more. */
  BLUNDER;

  /** The grade for the best move's {@linkplain Hint#value value} less that of another. */
  public static Grade of(int loss) {
    if (loss <= 3) {
      return loss <= 0 ? BEST : GOOD;
    } else if (loss <= 14) {
      return loss <= 7 ? INACCURACY : MISTAKE;
    }
    return BLUNDER;
  }

  Phrase phrase() {
    return switch (this) {
      case BEST -> Phrases.BEST;
      case GOOD -> Phrases.GOOD;
      case INACCURACY -> Phrases.INACCURACY;
      case MISTAKE -> Phrases.MISTAKE;
      case BLUNDER -> Phrases.BLUNDER;
    };
  }

  /** The name in lower case: {@code blunder}. */
  @JsonValue
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
