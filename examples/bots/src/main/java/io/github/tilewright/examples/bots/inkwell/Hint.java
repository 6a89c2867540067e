package io.github.tilewright.examples.bots.inkwell;

import com.google.common.base.Suppliers;
import io.github.tilewright.core.inkwell.InkwellMove;
import java.util.function.Supplier;

/** A move worth considering, and why. */
public final class Hint {
  private final InkwellMove move;
  private final int gain;
  private final Supplier<String> reason;

  Hint(InkwellMove move, int gain, Supplier<String> reason) {
    this.move = move;
    this.gain = gain;
    this.reason = Suppliers.memoize(reason::get);
  }

  /** The move, which is legal. */
  public InkwellMove move() {
    return move;
  }

  /** How much it raises the player's lead at once; for a take, this is usually −1. */
  public int gain() {
    return gain;
  }

  /** A sentence or two in English, worked out when first asked for. */
  public String reason() {
    return reason.get();
  }

  @Override
  public String toString() {
    return move + ": " + reason();
  }
}
