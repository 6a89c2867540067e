package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Ranks the plays of one turn by iterative deepening. Each pass makes a new guess at the bag and
 * searches one turn further. The worst plays drop out, which leaves the budget to the close ones.
 *
 * <p>Values from different depths do not compare. So the best play gets the highest value of the
 * first pass. Each other play gets that value, minus the gap between it and the leader in the last
 * pass that searched it.
 */
final class Deepening {
  private static final int DEEPEST = 24;

  /** The second pass searches this many plays, the third half as many, the fourth a third. */
  private static final int SECOND_PASS_PLAYS = 24;

  private static final int FEWEST_PLAYS = 3;

  private static final class Candidate {
    private final Play play;

    /** The sum of its values, each weighted twice as much as that of the pass before. */
    private int rating;

    private double behind;

    Candidate(Play play) {
      this.play = play;
    }
  }

  private final AlphaBeta search;
  private final int margin;
  private final List<Candidate> candidates;
  private double highest;

  /** Until a play is searched, it is valued at its gain. */
  private Deepening(Position position, List<Play> plays, int margin, Random random) {
    this.search = new AlphaBeta(position.reshuffled(random));
    this.margin = margin * Evaluation.POINT;
    candidates = new ArrayList<>(Lists.transform(plays, Candidate::new));
    highest = plays.stream().mapToInt(position::gainBeforeBonuses).max().orElse(0);
    candidates.forEach(each -> each.behind = highest - position.gainBeforeBonuses(each.play));
    candidates.sort(Comparator.comparingDouble(each -> each.behind));
  }

  /**
   * The plays, in order of value.
   *
   * @param margin after the first pass, a play more than this many points behind the best counts as
   *     exactly this far behind
   */
  static List<Rated> rank(Position position, List<Play> plays, int margin, Random random) {
    Deepening passes = new Deepening(position, plays, margin, random);
    int left = plays.size();
    int deepest = left == 1 ? 1 : DEEPEST;
    for (int depth = 0; depth < deepest && !position.meter().isExhausted(); depth++) {
      passes.pass(position.reshuffled(random), left, depth);
      left = Math.min(left, Math.max(FEWEST_PLAYS, SECOND_PASS_PLAYS / (depth + 1)));
    }
    return passes.result();
  }

  /**
   * Searches the first {@code count} candidates and sorts them. If the budget runs out, only those
   * searched are sorted.
   */
  private void pass(Position position, int count, int depth) {
    int best = -AlphaBeta.INFINITY;
    int searched = 0;
    for (Candidate candidate : candidates.subList(0, count)) {
      int floor = depth == 0 ? -AlphaBeta.INFINITY : best - margin;
      int value = Math.max(floor, search.value(position.after(candidate.play), depth, floor));
      if (position.meter().isExhausted()) {
        break;
      }
      best = Math.max(best, value);
      candidate.rating = candidate.rating / 2 + value;
      searched++;
    }
    List<Candidate> rated = candidates.subList(0, searched);
    rated.sort(Comparator.comparingInt(candidate -> -candidate.rating));
    double perPoint = Evaluation.POINT * (2 - 1.0 / (1 << depth)); // The sum of the weights.
    rated.forEach(each -> each.behind = (rated.get(0).rating - each.rating) / perPoint);
    if (depth == 0 && searched > 0) {
      highest = best / perPoint - position.lead(position.turn());
    }
  }

  private List<Rated> result() {
    candidates.sort(Comparator.comparingDouble(each -> each.behind));
    int top = (int) Math.round(highest);
    return new ArrayList<>(
        Lists.transform(
            candidates, each -> new Rated(each.play, top - (int) Math.round(each.behind), false)));
  }
}
