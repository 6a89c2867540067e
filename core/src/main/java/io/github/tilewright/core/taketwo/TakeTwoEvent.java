package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** The events of Take Two, besides those in {@link Event} itself. */
public interface TakeTwoEvent extends Event {
  /** A player is ready for the tiles to be turned over. */
  interface Readied extends TakeTwoEvent {
    /** Who is. */
    Seat seat();
  }

  /** All are ready, and building starts. A {@link TilesDrawn} for each hand follows. */
  interface BuildingBegan extends TakeTwoEvent {}

  /** Tiles were turned over for a player, at the start or in a draw. */
  interface TilesDrawn extends TakeTwoEvent {
    /** Who got them. */
    Seat seat();

    /** The tiles, in the order drawn. */
    List<Tile> tiles();
  }

  /** A player rearranged their grid. */
  interface GridLaid extends TakeTwoEvent {
    /** Who did. */
    Seat seat();

    /** The grid as it is now. */
    Crossword grid();
  }

  /** A player called "Take two!". */
  interface Called extends TakeTwoEvent {
    /** Who did. */
    Seat seat();
  }

  /** A player said that they are stuck. */
  interface GotStuck extends TakeTwoEvent {
    /** Who did. */
    Seat seat();
  }

  /** A player gave up a tile. A {@link TilesDrawn} follows, with what they got for it. */
  interface TileDumped extends TakeTwoEvent {
    /** Who did. */
    Seat seat();

    /** The tile, which goes back into the bag. */
    Tile tile();
  }

  /** The bag could give no draw. {@link TakeTwoView#ending} now says what became of each grid. */
  interface BuildingEnded extends TakeTwoEvent {}

  /** A player chose the piece that counts. */
  interface PieceKept extends TakeTwoEvent {
    /** Who did. */
    Seat seat();

    /** The piece. */
    Crossword piece();
  }
}
