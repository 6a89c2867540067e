package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.Meter;

/** Alpha-beta search for one player, who assumes that all the others are against them. */
final class AlphaBeta {
  static final int INFINITY = Integer.MAX_VALUE / 4;

  /** How many of the most promising plays are tried at each turn. */
  private static final int WIDTH = 10;

  /** How many steals are tried at each turn past the search's depth. */
  private static final int STEALS_PAST_DEPTH = 2;

  private final int searcher;
  private final Meter meter;

  /** The history heuristic: how often each player's take of each letter has caused a cutoff. */
  private final int[][] refutations;

  AlphaBeta(Position root) {
    this.searcher = root.turn();
    this.meter = root.meter();
    refutations = new int[root.players()][root.inkwell().alphabet().size()];
  }

  /** The searcher's likely lead, some turns on. A value at or below the floor is only a bound. */
  int value(Position position, int depth, int floor) {
    return value(position, depth, floor, INFINITY);
  }

  private int value(Position position, int depth, int alpha, int beta) {
    if (!meter.step() || position.isOver()) {
      return Evaluation.POINT * position.lead(searcher);
    }
    boolean mine = position.turn() == searcher;
    int best = mine ? -INFINITY : INFINITY;
    Iterable<Play> plays;
    if (depth > 0) {
      Plays all = Plays.of(position, position.turn());
      plays = Iterables.limit(all.distinctInOrderOf(play -> priority(position, play)), WIDTH);
    } else {
      // Quiescence search: a position is not evaluated in the middle of an exchange of steals.
      best = Evaluation.of(position, searcher);
      if (mine ? best >= beta : best <= alpha) {
        return best;
      }
      Plays steals = Plays.stealsFromRivals(position);
      plays =
          Iterables.limit(steals.distinctInOrderOf(position::gainBeforeBonuses), STEALS_PAST_DEPTH);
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

  private int priority(Position position, Play play) {
    int refuted = play.taken() == null ? 0 : refutations[play.player()][play.taken().index()];
    return Evaluation.estimate(position, play) + Math.min(refuted, Evaluation.POINT);
  }
}
