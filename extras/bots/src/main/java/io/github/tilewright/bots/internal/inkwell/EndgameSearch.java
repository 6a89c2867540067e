package io.github.tilewright.bots.internal.inkwell;

import io.github.tilewright.bots.internal.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Solves a game in which nothing is left to take, by alpha-beta search to the very end. */
final class EndgameSearch {
  private static final int INFINITY = Integer.MAX_VALUE;
  private static final int MOST_REMEMBERED = 200_000;

  /** What is known of a position's final lead. */
  private record Bounds(int least, int most) {}

  private static final Bounds UNKNOWN = new Bounds(-INFINITY, INFINITY);

  private final Position root;
  private final int solver;
  private final Meter meter;
  private final double share;
  private final Map<Object, Bounds> seen = new HashMap<>();
  private boolean gaveUp;

  /** A search that gives up once a share of the budget is gone. */
  EndgameSearch(Position root, double share) {
    this.root = root;
    this.solver = root.turn();
    this.meter = root.meter();
    this.share = share;
  }

  /** The best play with its exact value, and then the others, some with only an upper bound. */
  Optional<List<Rated>> findBest(List<Play> plays) {
    List<Rated> ranked = new ArrayList<>();
    int best = -INFINITY;
    for (Play play : plays) {
      int lead = finalLead(root.after(play), best, INFINITY);
      if (hasGivenUp()) {
        return Optional.empty();
      }
      ranked.add(lead > best ? 0 : ranked.size(), rated(play, lead, lead > best));
      best = Math.max(best, lead);
    }
    return Optional.of(ranked);
  }

  /** The exact value in place of an upper bound, unless the search gives up. */
  Rated makeExact(Rated bound) {
    if (bound.exact() || hasGivenUp()) {
      return bound;
    }
    int most = root.lead(solver) + bound.value();
    int lead = finalLead(root.after(bound.play()), -INFINITY, most + 1);
    return hasGivenUp() ? bound : rated(bound.play(), lead, true);
  }

  private Rated rated(Play play, int finalLead, boolean exact) {
    return new Rated(play, finalLead - root.lead(solver), exact);
  }

  private boolean hasGivenUp() {
    return gaveUp || meter.isExhausted();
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
