package io.github.tilewright.core.taketwo;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.AbstractMove;
import io.github.tilewright.scoring.Tile;
import java.util.Map;
import java.util.OptionalInt;

/** A move in Take Two; to give up, use {@link Move#resign}. */
public abstract class TakeTwoMove extends AbstractMove {
  /** The phase that the move belongs in. */
  final Phase phase;

  private final Map<String, ?> parts;

  private TakeTwoMove(Seat seat, Phase phase, String verb, Object... details) {
    super(seat);
    this.phase = phase;
    this.parts = parts(verb, details);
  }

  /** Says that the player is ready for the tiles to be turned over. */
  public static Ready ready(Seat seat) {
    return new Ready(seat);
  }

  /** Replaces the player's whole grid with any arrangement of any of their tiles. */
  public static Lay lay(Seat seat, Crossword grid) {
    return new Lay(seat, grid);
  }

  /** Calls "Take two!". Over a network, use {@link #call(Seat, int)}. */
  public static Call call(Seat seat) {
    return new Call(seat, OptionalInt.empty());
  }

  /** Calls "Take two!", unless there has been a draw since the player saw this many. */
  public static Call call(Seat seat, int draws) {
    return new Call(seat, OptionalInt.of(draws));
  }

  /** Says that the player is stuck. Over a network, use {@link #stuck(Seat, int)}. */
  public static Stuck stuck(Seat seat) {
    return new Stuck(seat, OptionalInt.empty());
  }

  /** Says that the player is stuck, unless there has been a draw since they saw this many. */
  public static Stuck stuck(Seat seat, int draws) {
    return new Stuck(seat, OptionalInt.of(draws));
  }

  /** Under the house rule {@code dump}, trades a tile that is not on the grid for several. */
  public static Dump dump(Seat seat, Tile tile) {
    return new Dump(seat, tile.lifted());
  }

  /** Chooses the piece that lies on a cell. */
  public static Keep keep(Seat seat, Cell cell) {
    return new Keep(seat, cell);
  }

  @Override
  protected final Map<String, ?> parts() {
    return parts;
  }

  /** The number of draws that a call or a stuck names. */
  final OptionalInt drawsSeen() {
    return parts.get("draws") instanceof OptionalInt draws ? draws : OptionalInt.empty();
  }

  /** When all have said so, building starts. */
  public static final class Ready extends TakeTwoMove {
    private Ready(Seat seat) {
      super(seat, Phase.DEALT, "ready");
    }
  }

  /** A new grid. No rival's move makes one stale while building goes on. */
  public static final class Lay extends TakeTwoMove {
    private Lay(Seat seat, Crossword grid) {
      super(seat, Phase.BUILDING, "lay", "grid", grid);
    }

    /** The whole grid as it is to be. */
    public Crossword grid() {
      return (Crossword) requireNonNull(parts().get("grid"));
    }
  }

  /** Everybody draws; or, if the bag is empty, building ends. */
  public static final class Call extends TakeTwoMove {
    Call(Seat seat, OptionalInt draws) {
      super(seat, Phase.BUILDING, "call", "draws", draws);
    }

    /** The number of draws that the player had seen, if the move names it. */
    public OptionalInt draws() {
      return drawsSeen();
    }
  }

  /** It stands until the next draw, which comes when all are stuck. */
  public static final class Stuck extends TakeTwoMove {
    Stuck(Seat seat, OptionalInt draws) {
      super(seat, Phase.BUILDING, "stuck", "draws", draws);
    }

    /** The number of draws that the player had seen, if the move names it. */
    public OptionalInt draws() {
      return drawsSeen();
    }
  }

  /** The player draws, and then the tile goes back into the bag. It does not count as a draw. */
  public static final class Dump extends TakeTwoMove {
    private Dump(Seat seat, Tile tile) {
      super(seat, Phase.BUILDING, "dump", "tile", tile);
    }

    /** The tile to be rid of. */
    public Tile tile() {
      return (Tile) requireNonNull(parts().get("tile"));
    }
  }

  /** The choice of the one piece that counts. It cannot be taken back. */
  public static final class Keep extends TakeTwoMove {
    private Keep(Seat seat, Cell cell) {
      super(seat, Phase.SETTLING, "keep", "cell", cell);
    }

    /** Any cell of the piece. */
    public Cell cell() {
      return (Cell) requireNonNull(parts().get("cell"));
    }
  }
}
