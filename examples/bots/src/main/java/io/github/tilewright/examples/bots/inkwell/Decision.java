package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.inkwell.InkwellMove;
import java.util.OptionalInt;

/**
 * An {@link Expert}'s move.
 *
 * @param finalLead if the ending was solved, the mover's score less the best of the others' when
 *     the game ends, with every player choosing from the vocabulary and all the others doing their
 *     best against the mover
 * @deprecated Use {@link io.github.tilewright.bots.Hint}.
 */
@Deprecated
public record Decision(InkwellMove move, OptionalInt finalLead) {
  /** Whether the game was solved to its end, so that no move is better. */
  public boolean isExact() {
    return finalLead.isPresent();
  }
}
