package io.github.tilewright.examples.bots.inkwell;

import java.util.List;
import java.util.Random;

/**
 * The baseline. Over all its moves it maximises its gain in lead, minus the next player's best gain
 * in reply, plus 0.6 times its own best gain afterwards. Both best gains are judged in the position
 * that the move leaves.
 */
final class Lookahead implements Strategy {
  @Override
  public Play pick(Position position, List<Play> plays, Random random) {
    return Strategy.best(plays, play -> tenths(position, play), random);
  }

  /** The value of a play, in tenths of a point so that ties are exact. */
  private static int tenths(Position position, Play play) {
    Position next = position.after(play);
    int reply = next.turn() == play.player() ? 0 : bestGain(next, next.turn());
    return 10 * position.gain(play) - 10 * reply + 6 * bestGain(next, play.player());
  }

  private static int bestGain(Position position, int player) {
    return position.isOver()
        ? 0
        : Plays.of(position, player).stream().mapToInt(position::gain).max().orElseThrow();
  }
}
