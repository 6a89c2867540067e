package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.examples.bots.Budget;
import java.util.List;

/** Alpha-beta search for one player, who assumes that all the others are against them. */
final class Search {
  static final int INFINITY = Integer.MAX_VALUE / 4;

  /** How many of the most promising plays are tried at each turn, and past the horizon. */
  private static final int WIDTH = 10;

  private static final int RAIDS = 2;

  private final int searcher;
  private final Budget.Meter meter;

  /** For each player and letter, how often taking it has refuted a line. It breaks ties. */
  private final int[][] refutations;

  Search(Position root, Budget.Meter meter) {
    this.searcher = root.turn();
    this.meter = meter;
    refutations = new int[root.players()][root.inkwell().alphabet().size()];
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
      plays = Plays.best(position, plays, WIDTH, play -> promise(position, play));
    } else {
      // Past the horizon, a player may rest or go on with an exchange of steals.
      best = Prospects.of(position, searcher);
      if (mine ? best >= beta : best <= alpha) {
        return best;
      }
      plays = Plays.best(position, Plays.raids(position), RAIDS, position::gain);
    }
    for (Play play : plays) {
      Position next = position.after(play);
      best =
          mine
              ? Math.max(best, value(next, depth - 1, Math.max(alpha, best), beta))
              : Math.min(best, value(next, depth - 1, alpha, Math.min(beta, best)));
      if (meter.isExhausted() || (mine ? best >= beta : best <= alpha)) {
        if (play.taken() != null) {
          refutations[play.player()][play.taken().index()] += depth * depth;
        }
        break;
      }
    }
    return best;
  }

  private int promise(Position position, Play play) {
    int record = play.taken() == null ? 0 : refutations[play.player()][play.taken().index()];
    return Prospects.promise(position, play) + Math.min(record, Prospects.POINT);
  }
}
