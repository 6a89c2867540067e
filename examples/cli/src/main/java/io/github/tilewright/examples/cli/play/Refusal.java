package io.github.tilewright.examples.cli.play;

import com.google.common.base.Ascii;
import io.github.tilewright.core.NotationException;
import java.util.function.Supplier;

/** A typed line cannot be obeyed. The player is told why, and nothing changes. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String reason) {
    super(reason);
  }

  /** Hands typed text to the library, whose complaint becomes the refusal. */
  public static <T> T checked(Supplier<T> use) {
    try {
      return use.get();
    } catch (NotationException e) {
      throw new Refusal(e.reason());
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }

  String sentence() {
    String reason = String.valueOf(getMessage());
    return Ascii.toUpperCase(reason.substring(0, 1)) + reason.substring(1) + ".";
  }
}
