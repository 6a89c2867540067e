package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.examples.bots.Budget;
import java.util.List;

/** Alpha-beta search for one player, who assumes that all the others are against them. */
final class Search {
  static final int INFINITY = Integer.MAX_VALUE / 4;

  private static final int WIDTH = 10;

  private final int searcher;
  private final Prospects prospects;
  private final Budget.Meter meter;

  Search(Position root, Budget.Meter meter) {
    this.searcher = root.turn();
    this.prospects = new Prospects();
    this.meter = meter;
  }

  /** The searcher's prospects so many turns on. A value at or below the floor is only a bound. */
  int value(Position position, int depth, int floor) {
    return value(position, depth, floor, INFINITY);
  }

  private int value(Position position, int depth, int alpha, int beta) {
    if (!meter.step() || position.isOver()) {
      return Prospects.POINT * position.lead(searcher);
    }
    boolean mine = position.turn() == searcher;
    int best = mine ? -INFINITY : INFINITY;
    List<Play> plays;
    if (depth > 0) {
      plays = Plays.of(position, position.turn());
      plays = Plays.best(position, plays, WIDTH, play -> prospects.promise(position, play));
    } else {
      // Past the horizon, a player may rest or go on with an exchange of steals.
      best = prospects.of(position, searcher);
      if (mine ? best >= beta : best <= alpha) {
        return best;
      }
      plays = Plays.best(position, Plays.raids(position), 2, position::gain);
    }
    for (Play play : plays) {
      Position next = position.after(play);
      best =
          mine
              ? Math.max(best, value(next, depth - 1, Math.max(alpha, best), beta))
              : Math.min(best, value(next, depth - 1, alpha, Math.min(beta, best)));
      if (meter.isExhausted() || (mine ? best >= beta : best <= alpha)) {
        break;
      }
    }
    return best;
  }
}
