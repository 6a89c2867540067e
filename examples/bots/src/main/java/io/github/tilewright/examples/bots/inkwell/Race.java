package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.examples.bots.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Ranks the plays of one turn. They run in heats, each on a new guess at the bag and searched
 * deeper than the last; the slowest drop out, which leaves the budget to the close contenders.
 */
final class Race {
  private static final int DEEPEST = 24;

  /** The second heat has this many runners, the third half as many, the fourth a third. */
  private static final int QUALIFIERS = 24;

  private static final int FEWEST_RUNNERS = 3;

  /** A play this far behind the best of its heat needs no exact value. */
  private static final int MARGIN = 10 * Prospects.POINT;

  private static final class Runner {
    private final Play play;
    private int standing;

    Runner(Play play) {
      this.play = play;
    }
  }

  private Race() {}

  /** The plays, best first. With no budget at all they stay in the order given. */
  static List<Play> rank(Supplier<Position> guesses, List<Play> plays, Budget.Meter meter) {
    List<Runner> runners = new ArrayList<>(plays.stream().map(Runner::new).toList());
    Search search = new Search(guesses.get(), meter);
    int running = runners.size();
    for (int depth = 0; depth < DEEPEST && running > 1 && !meter.isExhausted(); depth++) {
      heat(search, guesses.get(), runners.subList(0, running), depth, meter);
      running = Math.min(running, Math.max(FEWEST_RUNNERS, QUALIFIERS / (depth + 1)));
    }
    return runners.stream().map(runner -> runner.play).toList();
  }

  /** Reorders the runners. If the budget runs out, only those that finished can change places. */
  private static void heat(
      Search search, Position position, List<Runner> runners, int depth, Budget.Meter meter) {
    int best = -Search.INFINITY;
    int finished = 0;
    for (Runner runner : runners) {
      int floor = depth == 0 ? -Search.INFINITY : best - MARGIN;
      int value = Math.max(floor, search.value(position.after(runner.play), depth, floor));
      if (meter.isExhausted()) {
        break;
      }
      best = Math.max(best, value);
      runner.standing = runner.standing / 2 + value; // Deeper heats count for more.
      finished++;
    }
    runners.subList(0, finished).sort(Comparator.comparingInt(runner -> -runner.standing));
  }
}
