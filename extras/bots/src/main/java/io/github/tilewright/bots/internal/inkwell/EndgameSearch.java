package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.bots.internal.Meter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Solves a game in which nothing is left to take, by alpha-beta search to the very end. */
final class EndgameSearch {
  private static final int INFINITY = Integer.MAX_VALUE;
  private static final int MOST_REMEMBERED = 200_000;

  /** What is known of a position's final lead. */
  private record Bounds(int least, int most) {}

  private static final Bounds UNKNOWN = new Bounds(-INFINITY, INFINITY);

  private final int solver;
  private final Meter meter;
  private final double share;
  private final Map<Object, Bounds> seen = new HashMap<>();
  private boolean gaveUp;

  private EndgameSearch(Position position, double share) {
    this.solver = position.turn();
    this.meter = position.meter();
    this.share = share;
  }

  /**
   * Puts the best play first, and gives the final lead that it brings. If that would take more than
   * a share of the budget, it does neither.
   */
  static OptionalInt putBestFirst(Position position, List<Play> plays, double share) {
    EndgameSearch search = new EndgameSearch(position, share);
    List<Play> ranked = new ArrayList<>();
    int lead = -INFINITY;
    for (Play play : plays) {
      int value = search.finalLead(position.after(play), lead, INFINITY);
      if (search.gaveUp || search.meter.isExhausted()) {
        return OptionalInt.empty();
      }
      ranked.add(value > lead ? 0 : ranked.size(), play);
      lead = Math.max(lead, value);
    }
    Collections.copy(plays, ranked);
    return OptionalInt.of(lead);
  }

  /** Exact if it lies between alpha and beta, and otherwise a bound on that side. */
  private int finalLead(Position position, int alpha, int beta) {
    gaveUp |= !meter.step() || meter.used() > share;
    if (gaveUp || position.isOver()) {
      return position.lead(solver);
    }
    Object key = position.endingKey();
    Bounds known = seen.getOrDefault(key, UNKNOWN);
    if (known.most() <= alpha || known.least() == known.most()) {
      return known.most();
    }
    if (known.least() >= beta) {
      return known.least();
    }
    int value = bestOfPlays(position, alpha, beta);
    if (seen.size() == MOST_REMEMBERED) {
      seen.clear();
    }
    seen.put(
        key,
        new Bounds(value > alpha ? value : known.least(), value < beta ? value : known.most()));
    return value;
  }

  private int bestOfPlays(Position position, int alpha, int beta) {
    boolean mine = position.turn() == solver;
    int best = mine ? -INFINITY : INFINITY;
    Plays plays = Plays.of(position, position.turn());
    for (Play play : plays.distinctInOrderOf(position::gainBeforeBonuses)) {
      Position next = position.after(play);
      best =
          mine
              ? Math.max(best, finalLead(next, Math.max(alpha, best), beta))
              : Math.min(best, finalLead(next, alpha, Math.min(beta, best)));
      if (gaveUp || (mine ? best >= beta : best <= alpha)) {
        break;
      }
    }
    return best;
  }
}
