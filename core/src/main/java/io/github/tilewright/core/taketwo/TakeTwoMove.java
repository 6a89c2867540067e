package io.github.tilewright.core.taketwo;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A move in Take Two; to give up, use {@link Move#resign}. */
public abstract class TakeTwoMove implements Move {
  private final Seat seat;

  private TakeTwoMove(Seat seat) {
    this.seat = requireNonNull(seat);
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

  /** Chooses the piece that lies on a cell. */
  public static Keep keep(Seat seat, Cell cell) {
    return new Keep(seat, cell);
  }

  @Override
  public final Seat seat() {
    return seat;
  }

  /** The phase that the move belongs in. */
  abstract Phase phase();

  /** The move's verb, and what it holds. */
  abstract List<?> parts();

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof TakeTwoMove that
        && seat.equals(that.seat)
        && parts().equals(that.parts());
  }

  @Override
  public final int hashCode() {
    return 31 * seat.hashCode() + parts().hashCode();
  }

  /** The move as a line of a record. */
  @Override
  public final String toString() {
    return seat.number() + " " + Text.join(" ", parts());
  }

  private static List<?> counted(String verb, OptionalInt draws) {
    return draws.isPresent() ? ImmutableList.of(verb, draws.getAsInt()) : ImmutableList.of(verb);
  }

  /** When all have said so, building starts. */
  public static final class Ready extends TakeTwoMove {
    private Ready(Seat seat) {
      super(seat);
    }

    @Override
    Phase phase() {
      return Phase.DEALT;
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("ready");
    }
  }

  /** A new grid. No rival's move makes one stale while building goes on. */
  public static final class Lay extends TakeTwoMove {
    private final Crossword grid;

    private Lay(Seat seat, Crossword grid) {
      super(seat);
      this.grid = requireNonNull(grid);
    }

    /** The whole grid as it is to be. */
    public Crossword grid() {
      return grid;
    }

    @Override
    Phase phase() {
      return Phase.BUILDING;
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("lay", grid);
    }
  }

  /** Everybody draws; or, if the bag is empty, building ends. */
  public static final class Call extends TakeTwoMove {
    private final OptionalInt draws;

    private Call(Seat seat, OptionalInt draws) {
      super(seat);
      this.draws = draws;
    }

    /** The number of draws that the player had seen, if the move names it. */
    public OptionalInt draws() {
      return draws;
    }

    @Override
    Phase phase() {
      return Phase.BUILDING;
    }

    @Override
    List<?> parts() {
      return counted("call", draws);
    }
  }

  /** It stands until the next draw, which comes when all are stuck. */
  public static final class Stuck extends TakeTwoMove {
    private final OptionalInt draws;

    private Stuck(Seat seat, OptionalInt draws) {
      super(seat);
      this.draws = draws;
    }

    /** The number of draws that the player had seen, if the move names it. */
    public OptionalInt draws() {
      return draws;
    }

    @Override
    Phase phase() {
      return Phase.BUILDING;
    }

    @Override
    List<?> parts() {
      return counted("stuck", draws);
    }
  }

  /** The choice of the one piece that counts. It cannot be taken back. */
  public static final class Keep extends TakeTwoMove {
    private final Cell cell;

    private Keep(Seat seat, Cell cell) {
      super(seat);
      this.cell = requireNonNull(cell);
    }

    /** Any cell of the piece. */
    public Cell cell() {
      return cell;
    }

    @Override
    Phase phase() {
      return Phase.SETTLING;
    }

    @Override
    List<?> parts() {
      return ImmutableList.of("keep", cell);
    }
  }
}
