package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Pace;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Plays one seat. Between two draws it plans only a few grids, and then calls, dumps a tile or says
 * that it is stuck. A dump shrinks the bag, and the other two moves lead to a draw or to the end of
 * the game. So a game among bots always ends.
 */
public final class TakeTwoBot implements Player {
  /**
   * The most plans that an expert makes for a hand once the bag is empty. It plans again only while
   * it is not ahead.
   */
  private static final int MOST_PLANS = 4;

  /** The most units of work that a beginner spends on a hand, whatever its budget. */
  private static final long BEGINNERS_PATIENCE = 30_000;

  private static final int MOST_TILES_TIMED = 4;

  private final Skill skill;
  private final Settings settings;
  private final SplittableRandom seeds;
  private List<Tile> plannedFor = ImmutableList.of();
  private Crossword plan = Crossword.empty();
  private int plans;

  public TakeTwoBot(Skill skill, Settings settings) {
    this.skill = skill;
    this.settings = settings;
    seeds = new SplittableRandom(settings.seed());
    WordIndex.of(settings.known()); // Built now, so that the first move does not wait for it.
  }

  @Override
  public Optional<Move> choose(View view, Seat seat, Budget budget) {
    if (!(view instanceof TakeTwoView table)) {
      throw new IllegalArgumentException("this bot plays Take Two, not " + view.rules().game());
    }
    if (view.hasResigned(seat) || !view.waitingOn().contains(seat)) {
      return Optional.empty();
    }
    return Optional.of(
        switch (table.phase()) {
          case DEALT -> TakeTwoMove.ready(seat);
          case BUILDING -> build(table, seat, budget);
          case SETTLING, OVER -> keepBestPiece(table, seat);
        });
  }

  /**
   * A lay takes the level's seconds per tile, times the number of unplaced tiles plus one, with
   * that multiplier capped at four.
   */
  public static Duration pace(Skill skill, View view, Move move) {
    if (!(move instanceof TakeTwoMove.Lay)) {
      return Pace.BRIEF;
    }
    long secondsPerTile =
        switch (skill) {
          case BEGINNER -> 10;
          case GREEDY -> 7;
          case LOOKAHEAD -> 5;
          case EXPERT -> 3;
        };
    int tiles = 1 + ((TakeTwoView) view).unplaced(move.seat()).size();
    return Duration.ofSeconds(secondsPerTile * Math.min(tiles, MOST_TILES_TIMED));
  }

  static Move keepBestPiece(TakeTwoView view, Seat seat) {
    Crossword best = view.ending(seat).flatMap(Ending::counted).get();
    return TakeTwoMove.keep(seat, best.tiles().firstKey());
  }

  private Move build(TakeTwoView view, Seat seat, Budget budget) {
    if (!view.hand(seat).equals(plannedFor)) {
      plannedFor = view.hand(seat);
      plans = 0;
    }
    if (plans == 0 || (plan.equals(view.grid(seat)) && wantsAnotherPlan(view, seat))) {
      plan = makePlan(view, seat, budget);
      plans++;
    }
    Move lay = TakeTwoMove.lay(seat, plan);
    if (!plan.equals(view.grid(seat)) && view.check(lay).isEmpty()) {
      return lay;
    }
    return afterLaying(view, seat);
  }

  /** The call, dump or stuck that follows once the grid is as good as the player can make it. */
  static Move afterLaying(TakeTwoView view, Seat seat) {
    Move call = TakeTwoMove.call(seat, view.draws());
    boolean valid = Workspace.countsWhole(view.rules(), view.hand(seat), view.grid(seat));
    if (valid && view.check(call).isEmpty()) {
      return call;
    }
    // The tiles that are worth the most are the hardest to place.
    return view.unplaced(seat).stream()
        .max(Comparator.comparingInt(view.rules().tiles()::value))
        .<Move>map(tile -> TakeTwoMove.dump(seat, tile))
        .filter(dump -> view.check(dump).isEmpty())
        .orElse(TakeTwoMove.stuck(seat, view.draws()));
  }

  private boolean wantsAnotherPlan(TakeTwoView view, Seat seat) {
    if (skill != Skill.EXPERT
        || view.rules().firstOut()
        || view.bagSize() > 0
        || plans >= MOST_PLANS) {
      return false;
    }
    int own = view.score(seat).total();
    return view.seats().stream()
        .filter(rival -> !rival.equals(seat) && !view.hasResigned(rival))
        .anyMatch(rival -> view.score(rival).total() >= own);
  }

  /** Whether to spend the rest of the budget on the score, once the tiles are fitted. */
  private boolean playsForScore(TakeTwoView view) {
    boolean lastDraw = view.bagSize() <= view.seats().size() * view.rules().drawSize();
    boolean polishes = skill == Skill.EXPERT || (skill == Skill.LOOKAHEAD && lastDraw);
    return polishes && !view.rules().firstOut();
  }

  private Crossword makePlan(TakeTwoView view, Seat seat, Budget budget) {
    KnownWords words = settings.known();
    Hand hand = Hand.of(view.rules(), view, seat);
    WorkMeter meter =
        new WorkMeter(budget, skill == Skill.BEGINNER ? BEGINNERS_PATIENCE : Long.MAX_VALUE);
    Fit fitted =
        new FitSearch(new Workspace(hand, words, view.grid(seat), meter, seeds.nextLong())).run();
    Crossword grid = fitted.grid();
    if (view.rules().firstOut() && fitted.solved()) {
      return grid; // Going out wins, whatever the score.
    }
    if (playsForScore(view)) {
      Crossword richer =
          new ScoreSearch(new Workspace(hand, words, grid, meter, seeds.nextLong()), null)
              .run()
              .grid();
      // While the bag has tiles, being able to call "Take two!" is worth more than a few points.
      boolean keepsCall = richer.size() == hand.tiles().size() && hand.allowsCall(richer);
      grid = keepsCall || !fitted.solved() || view.bagSize() == 0 ? richer : grid;
    }
    // The last hand is played for points alone, and more tiles laid can be fewer points.
    boolean worse = view.bagSize() == 0 && hand.leadWith(grid) < hand.leadWith(view.grid(seat));
    return worse ? view.grid(seat) : grid;
  }
}
