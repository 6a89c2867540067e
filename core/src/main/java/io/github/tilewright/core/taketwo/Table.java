package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The public facts of a game, which a view presents.
 *
 * @param faceDown whether the hands are still at the front of the bag; resigning can end a game so
 * @param finisher whose call ended the building, under rules that keep it
 */
record Table(
    Phase phase, List<Player> players, int draws, boolean faceDown, @Nullable Seat finisher) {}
