package io.github.tilewright.examples.bots.taketwo;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Plays one seat. Between two draws it plans only a few grids, and then calls or is stuck; and
 * either of those, from all players, brings a draw or the end. So a game among bots always ends.
 */
final class TakeTwoBot implements Bot {
  /** How often an expert plans for the last hand while it is not ahead. */
  private static final int MOST_PLANS = 4;

  /** All the work that a beginner will do on a hand, whatever its budget. */
  private static final long BEGINNERS_PATIENCE = 30_000;

  private final Style style;
  private final Vocabulary vocabulary;
  private final Budget budget;
  private final SplittableRandom seeds;
  private List<Tile> plannedFor = List.of();
  private Crossword plan = Crossword.empty();
  private int plans;

  TakeTwoBot(Style style, Vocabulary vocabulary, Budget budget, long seed) {
    this.style = style;
    this.vocabulary = vocabulary;
    this.budget = budget;
    seeds = new SplittableRandom(seed);
    WordIndex.of(vocabulary); // Built now, so that the first move does not wait for it.
  }

  @Override
  public Optional<Move> choose(View view, Seat seat) {
    if (!(view instanceof TakeTwoView table)) {
      throw new IllegalArgumentException("this bot plays Take Two, not " + view.rules().game());
    }
    if (view.hasResigned(seat) || !view.waitingOn().contains(seat)) {
      return Optional.empty();
    }
    return Optional.of(
        switch (table.phase()) {
          case DEALT -> TakeTwoMove.ready(seat);
          case BUILDING -> build(table, seat);
          case SETTLING, OVER -> keep(table, seat);
        });
  }

  private static Move keep(TakeTwoView view, Seat seat) {
    Crossword best = view.ending(seat).flatMap(Ending::counted).orElseThrow();
    return TakeTwoMove.keep(seat, best.tiles().firstKey());
  }

  private Move build(TakeTwoView view, Seat seat) {
    if (!view.hand(seat).equals(plannedFor)) {
      plannedFor = view.hand(seat);
      plans = 0;
    }
    if (plans == 0 || (plan.equals(view.grid(seat)) && wantsAnotherPlan(view, seat))) {
      plan = makePlan(view, seat);
      plans++;
    }
    Move lay = TakeTwoMove.lay(seat, plan);
    if (!plan.equals(view.grid(seat)) && view.check(lay).isEmpty()) {
      return lay;
    }
    Move call = TakeTwoMove.call(seat, view.draws());
    boolean sound = view.grid(seat).check(view.rules().lexicon(), view.rules().minWord()).isEmpty();
    return sound && view.check(call).isEmpty() ? call : TakeTwoMove.stuck(seat, view.draws());
  }

  private boolean wantsAnotherPlan(TakeTwoView view, Seat seat) {
    if (style != Style.EXPERT || view.bagSize() > 0 || plans >= MOST_PLANS) {
      return false;
    }
    int own = view.score(seat).total();
    return view.seats().stream()
        .filter(rival -> !rival.equals(seat) && !view.hasResigned(rival))
        .anyMatch(rival -> view.score(rival).total() >= own);
  }

  private Crossword makePlan(TakeTwoView view, Seat seat) {
    WordIndex words = WordIndex.of(view.rules(), vocabulary);
    Judge judge = Judge.of(view.rules(), view, seat);
    Effort effort =
        new Effort(budget, style == Style.BEGINNER ? BEGINNERS_PATIENCE : Long.MAX_VALUE);
    Solution fitted =
        new Fitting(new Job(judge, words, view.grid(seat), effort, seeds.nextLong())).run();
    Crossword grid = fitted.grid();
    if (style.playsForScore(view)) {
      Crossword richer =
          new Optimising(new Job(judge, words, grid, effort, seeds.nextLong()), null).run().grid();
      // While there are tiles to draw, a grid to call on is worth more than a few points.
      boolean keepsCall = richer.size() == judge.hand().size() && judge.allowsCall(richer);
      grid = keepsCall || !fitted.isSolved() || view.bagSize() == 0 ? richer : grid;
    }
    // The last hand is played for points alone, and more tiles laid can be fewer points.
    boolean worse =
        view.bagSize() == 0
            && view.rules().appraise(judge.hand(), grid).score().total() < view.score(seat).total();
    return worse ? view.grid(seat) : grid;
  }
}
