package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Ranks the plays of one turn by iterative deepening. Each pass makes a new guess at the bag and
 * searches one turn further. The worst plays drop out, which leaves the budget to the close ones.
 */
final class Deepening {
  private static final int DEEPEST = 24;

  /** The second pass searches this many plays, the third half as many, the fourth a third. */
  private static final int SECOND_PASS_PLAYS = 24;

  private static final int FEWEST_PLAYS = 3;

  /** A play this far behind the best of its pass needs no exact value. */
  private static final int MARGIN = 10 * Evaluation.POINT;

  private static final class Candidate {
    private final Play play;
    private int rating;

    Candidate(Play play) {
      this.play = play;
    }
  }

  private Deepening() {}

  /** The plays, best first. With no budget at all they stay in the order given. */
  static List<Play> rank(Position position, List<Play> plays, Random random) {
    List<Candidate> candidates = new ArrayList<>(Lists.transform(plays, Candidate::new));
    AlphaBeta search = new AlphaBeta(position.reshuffled(random));
    int left = candidates.size();
    for (int depth = 0; depth < DEEPEST && left > 1 && !position.meter().isExhausted(); depth++) {
      pass(search, position.reshuffled(random), candidates.subList(0, left), depth);
      left = Math.min(left, Math.max(FEWEST_PLAYS, SECOND_PASS_PLAYS / (depth + 1)));
    }
    return Lists.transform(candidates, candidate -> candidate.play);
  }

  /** Reorders the candidates. If the budget runs out, only those searched can change places. */
  private static void pass(
      AlphaBeta search, Position position, List<Candidate> candidates, int depth) {
    int best = -AlphaBeta.INFINITY;
    int searched = 0;
    for (Candidate candidate : candidates) {
      int floor = depth == 0 ? -AlphaBeta.INFINITY : best - MARGIN;
      int value = Math.max(floor, search.value(position.after(candidate.play), depth, floor));
      if (position.meter().isExhausted()) {
        break;
      }
      best = Math.max(best, value);
      candidate.rating = candidate.rating / 2 + value; // Deeper passes count for more.
      searched++;
    }
    candidates.subList(0, searched).sort(Comparator.comparingInt(candidate -> -candidate.rating));
  }
}
