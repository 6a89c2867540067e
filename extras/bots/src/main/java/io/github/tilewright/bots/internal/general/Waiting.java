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
   * Whether the bot must move now. When several seats are due to move, it may wait only if it has
   * no move that makes no word, and another seat has one. This is judged on the public view, so all
   * bots agree on who must move and they never all wait.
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
