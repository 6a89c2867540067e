package io.github.tilewright.bots.internal;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The facts behind a hint.
 *
 * @param gain how much the move raises the player's lead at once
 * @param value how much it is expected to, once the replies are counted
 * @param exact whether the value comes from solving the game
 * @param finalLead where the best move leads, if the game was solved
 * @param reasons worked out only when asked for, since most hints are never shown
 */
public record Suggestion(
    Move move,
    int gain,
    int value,
    boolean exact,
    OptionalInt finalLead,
    Supplier<List<Phrase>> reasons) {
  /** A suggestion whose value is an estimate. */
  public Suggestion(Move move, int gain, int value, Supplier<List<Phrase>> reasons) {
    this(move, gain, value, false, OptionalInt.empty(), reasons);
  }
}
