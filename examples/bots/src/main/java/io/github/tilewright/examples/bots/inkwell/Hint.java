package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.inkwell.InkwellMove;

/**
 * A move worth considering, and why.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Hint}.
 */
@Deprecated
public final class Hint {
  private final Suggestion facts;

  Hint(Suggestion facts) {
    this.facts = facts;
  }

  /** The move, which is legal. */
  public InkwellMove move() {
    return (InkwellMove) facts.move();
  }

  /** How much it raises the player's lead at once; for a take, this is usually −1. */
  public int gain() {
    return facts.gain();
  }

  /** A sentence or two in English, worked out when first asked for. */
  public String reason() {
    return Phrases.inEnglish(facts.reasons().get());
  }

  @Override
  public String toString() {
    return move() + ": " + reason();
  }
}
