package io.github.tilewright.bots.internal.general;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import java.util.List;

/** Decides whether a bot with no move that it likes may leave the game to the others. */
final class Waiting {
  private Waiting() {}

  /**
   * Of several due seats, a bot waits only if it has no wordless move and another seat has one.
   * That is judged on the public view, since no bot can see a rival's rack. All bots then agree on
   * which seats have such a move, and those never wait, whatever their racks really allow.
   */
  static boolean mustMove(View view, Seat seat) {
    List<Seat> due = view.dueSeats();
    if (!due.contains(seat) || due.size() == 1) {
      return due.contains(seat);
    }
    GameState common = view.guess(unseen -> unseen).view().guess(Shuffle.seeded(0));
    return hasWordlessMove(common, seat)
        || due.stream().noneMatch(rival -> !rival.equals(seat) && hasWordlessMove(common, rival));
  }

  private static boolean hasWordlessMove(GameState guess, Seat seat) {
    View open = guess.view();
    return Iterables.any(
        open.candidateMovesFor(seat, () -> Integer.MIN_VALUE),
        move ->
            open.check(move).isEmpty()
                && !guess.attempt(move).state().equals(guess)
                && open.wordsWrittenBy(move).isEmpty());
  }
}
