package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** The records behind {@link TakeTwoEvent}, hidden so that they can gain components. */
final class Events {
  private Events() {}

  record Readied(Seat seat) implements TakeTwoEvent.Readied, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("readied", "{seat} got ready").with("seat", seat);
    }
  }

  record BuildingBegan() implements TakeTwoEvent.BuildingBegan, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("building-began", "The tiles were turned over");
    }
  }

  record TilesDrawn(Seat seat, List<Tile> tiles) implements TakeTwoEvent.TilesDrawn, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("tiles-drawn", "{seat} drew {tiles:row}")
          .with("seat", seat)
          .with("tiles", tiles);
    }
  }

  record GridLaid(Seat seat, Crossword grid) implements TakeTwoEvent.GridLaid, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return about(seat, grid, Phrase.of("grid-laid", "{seat} laid {size} {size:tile|tiles}"));
    }
  }

  record Called(Seat seat) implements TakeTwoEvent.Called, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("called", "{seat} called \"Take two!\"").with("seat", seat);
    }
  }

  record GotStuck(Seat seat) implements TakeTwoEvent.GotStuck, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("got-stuck", "{seat} got stuck").with("seat", seat);
    }
  }

  record TileDumped(Seat seat, Tile tile) implements TakeTwoEvent.TileDumped, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("tile-dumped", "{seat} dumped {tile}").with("seat", seat).with("tile", tile);
    }
  }

  record BuildingEnded() implements TakeTwoEvent.BuildingEnded, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("building-ended", "The bag is empty, and the words are judged");
    }
  }

  /** Under {@code win first-out}, a call can end the building while the bag has a few tiles. */
  record BuildingEndedEarly() implements TakeTwoEvent.BuildingEnded, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return Phrase.of("building-ended.early", "Too few tiles are left, and the words are judged");
    }
  }

  record PieceKept(Seat seat, Crossword piece) implements TakeTwoEvent.PieceKept, PhrasedEvent {
    @Override
    public Phrase phrase() {
      return about(seat, piece, Phrase.of("piece-kept", "{seat} kept a piece of {size} tiles"));
    }
  }

  private static Phrase about(Seat seat, Crossword grid, Phrase phrase) {
    return phrase.with("seat", seat).with("size", grid.size()).with("grid", grid);
  }
}
