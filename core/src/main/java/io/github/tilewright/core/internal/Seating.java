package io.github.tilewright.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import java.util.List;

/** The rules about seats and resigning that hold in both games. */
public final class Seating {
  private Seating() {}

  /** A seat's place in a list with one entry for each player. */
  public static int indexOf(Seat seat, int players) {
    checkArgument(
        seat.number() >= 1 && seat.number() <= players,
        "there is no seat %s in a game for %s",
        seat.number(),
        players);
    return seat.number() - 1;
  }

  /** Whether resignations have ended the game: one player is left, or in solitaire none. */
  public static boolean isDeserted(int players, int resigned) {
    return players - resigned < Math.min(players, 2);
  }

  /** The reason, if any, why a seat may make no move at all. It stands alone. */
  public static List<Violation> check(View view, Seat seat) {
    if (view.isOver()) {
      return ImmutableList.of(Violation.of(Codes.GAME_OVER, "the game is over"));
    }
    if (seat.number() < 1 || seat.number() > view.seats().size()) {
      return ImmutableList.of(
          Violation.of(Codes.NO_SUCH_SEAT, "there is no seat " + seat.number())
              .with("seat", seat.number()));
    }
    if (view.hasResigned(seat)) {
      return ImmutableList.of(Violation.of(Codes.RESIGNED, "you have resigned"));
    }
    return ImmutableList.of();
  }
}
