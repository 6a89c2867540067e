package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.scoring.Tile;

/**
 * The public facts of a game, which a view presents.
 *
 * @param unseen the bag and any face-down hands, sorted
 * @param faceDown whether the hands are still to be turned over; resigning can end a game so
 */
record Table(
    Phase phase,
    ImmutableList<Player> players,
    ImmutableList<Tile> unseen,
    int draws,
    boolean faceDown) {}
