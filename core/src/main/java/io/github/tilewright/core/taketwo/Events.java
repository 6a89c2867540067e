package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.function.Function;

/** The records behind {@link TakeTwoEvent}, hidden so that they can gain components. */
final class Events {
  private Events() {}

  record Readied(Seat seat) implements TakeTwoEvent.Readied {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " got ready";
    }
  }

  record BuildingBegan() implements TakeTwoEvent.BuildingBegan {
    @Override
    public String describe(Function<Seat, String> names) {
      return "The tiles were turned over";
    }
  }

  record TilesDrawn(Seat seat, List<Tile> tiles) implements TakeTwoEvent.TilesDrawn {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " drew " + Text.join(" ", tiles);
    }
  }

  record GridLaid(Seat seat, Crossword grid) implements TakeTwoEvent.GridLaid {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " laid " + grid.size() + (grid.size() == 1 ? " tile" : " tiles");
    }
  }

  record Called(Seat seat) implements TakeTwoEvent.Called {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " called \"Take two!\"";
    }
  }

  record GotStuck(Seat seat) implements TakeTwoEvent.GotStuck {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " got stuck";
    }
  }

  record BuildingEnded() implements TakeTwoEvent.BuildingEnded {
    @Override
    public String describe(Function<Seat, String> names) {
      return "The bag is empty, and the words are judged";
    }
  }

  record PieceKept(Seat seat, Crossword piece) implements TakeTwoEvent.PieceKept {
    @Override
    public String describe(Function<Seat, String> names) {
      return names.apply(seat) + " kept a piece of " + piece.size() + " tiles";
    }
  }
}
