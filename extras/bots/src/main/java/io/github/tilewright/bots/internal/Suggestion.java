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
 * @param finalLead where it leads with best play, if the game was solved
 * @param reasons worked out only when asked for, since most hints are never shown
 */
public record Suggestion(
    Move move, int gain, OptionalInt finalLead, Supplier<List<Phrase>> reasons) {}
