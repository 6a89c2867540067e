package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;

/**
 * A steal that a player could make if it were their turn.
 *
 * @param word the new word
 * @param letters what it adds from the player's rack
 * @deprecated Use {@link io.github.tilewright.bots.Risk.Threat}.
 */
@Deprecated
public record Threat(Seat seat, Word word, Letters letters) {
  @Override
  public String toString() {
    return seat + " can make " + word + " with " + letters;
  }
}
