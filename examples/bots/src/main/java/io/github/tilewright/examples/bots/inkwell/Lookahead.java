package io.github.tilewright.examples.bots.inkwell;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * The baseline. Over all its moves it maximises its gain in lead, minus the next player's best gain
 * in reply, plus 0.6 times its own best gain afterwards.
 */
final class Lookahead implements Strategy {
  @Override
  public Play pick(Position position, List<Play> plays, Random random) {
    return Strategy.best(plays, play -> tenths(position, play), random);
  }

  /** The value of a play, in tenths of a point so that ties are exact. */
  static int tenths(Position position, Play play) {
    int value = 10 * position.gain(play);
    Position next = position.after(play);
    if (next.turn() != play.player() && !next.isOver()) {
      Play reply = bestPlay(next, next.turn());
      value -= 10 * next.gain(reply);
      next = next.after(reply);
    }
    return next.isOver() ? value : value + 6 * next.gain(bestPlay(next, play.player()));
  }

  private static Play bestPlay(Position position, int player) {
    return Collections.max(Plays.of(position, player), Comparator.comparingInt(position::gain));
  }
}
