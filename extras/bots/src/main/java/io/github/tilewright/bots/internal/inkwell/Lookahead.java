package io.github.tilewright.bots.internal.inkwell;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Maximises its gain in lead, minus the next player's best gain in reply, plus 0.6 times its own
 * best gain afterwards. Both best gains are judged in the position that the move leaves. It weighs
 * the most promising plays first, in case the time runs out.
 */
final class Lookahead implements Strategy {
  @Override
  public Play pick(Plays plays, Random random) {
    Position position = plays.position();
    List<Play> best = new ArrayList<>();
    int highest = Integer.MIN_VALUE;
    for (Play play : plays.inOrderOf(each -> Evaluation.estimate(position, each))) {
      int value = tenths(plays, play);
      if (position.meter().isExhausted() && !best.isEmpty()) {
        break; // The replies were cut short, so the value means nothing.
      }
      if (value > highest) {
        highest = value;
        best.clear();
      }
      if (value == highest) {
        best.add(play);
      }
    }
    return Strategy.any(plays.inListOrder(best), random);
  }

  /** The value of a play, in tenths of a point so that ties are exact. */
  private static int tenths(Plays plays, Play play) {
    Position next = plays.position().after(play);
    int reply = next.turn() == play.player() ? 0 : bestGain(next, next.turn());
    return 10 * plays.gain(play) - 10 * reply + 6 * bestGain(next, play.player());
  }

  private static int bestGain(Position position, int player) {
    if (position.meter().isOutOfTime() || position.isOver()) {
      return 0;
    }
    Plays plays = Plays.of(position, player);
    List<Play> best = plays.mostGainful();
    return best.isEmpty() ? 0 : plays.gain(best.get(0));
  }
}
