package io.github.tilewright.bots;

import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.StealChains;
import io.github.tilewright.bots.internal.taketwo.BestLayout;
import io.github.tilewright.bots.internal.taketwo.HandSolver;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes one review: it replays a record, and judges each move in its mover's view. */
final class Reviewer {
  /** A game has many moves, so each gets only part of what a hint would. */
  private static final int PARTS = 8;

  private final Settings settings;
  private final List<ReviewedMove> moves = new ArrayList<>();
  private final StealChains chains = new StealChains();
  private final List<ReviewedGrid> grids = new ArrayList<>();

  Reviewer(Settings settings) {
    this.settings = settings.with(settings.budget().repeatable());
  }

  Review review(GameRecord<?> record, Consumer<? super ReviewedMove> progress) {
    boolean complete = addMoves(record, progress) && addGrids(record.state().view());
    return new Review(record.state(), moves, chains.all(), grids, complete);
  }

  /** False if it was interrupted. A search that was cut short is not reported. */
  private boolean addMoves(GameRecord<?> record, Consumer<? super ReviewedMove> progress) {
    GameState state = record.start();
    for (Move move : record.moves()) {
      View view = move instanceof Ruling ? state.view() : state.viewFor(move.seat());
      ReviewedMove.Comparison comparison = compare(view, move);
      if (Meter.isInterrupted()) {
        return false;
      }
      Outcome<? extends GameState> outcome = state.attempt(move);
      state = outcome.orElseThrow();
      outcome.events().forEach(chains::add);
      ReviewedMove reviewed = new ReviewedMove(moves.size(), move, view, state.view(), comparison);
      moves.add(reviewed);
      progress.accept(reviewed);
    }
    return true;
  }

  private ReviewedMove.@Nullable Comparison compare(View view, Move move) {
    if (move instanceof Ruling || move instanceof Move.Resign || view instanceof TakeTwoView) {
      return null;
    }
    Settings brief = settings.with(settings.budget().dividedBy(PARTS));
    return GameSupport.of(view.rules()).compare(view, move, brief);
  }

  private boolean addGrids(View end) {
    if (!(end instanceof TakeTwoView view)) {
      return true;
    }
    HandSolver solver = new HandSolver(view.rules(), settings.known());
    for (Seat seat : view.seats()) {
      if (view.hand(seat).isEmpty()) {
        continue;
      }
      Ending ending =
          view.ending(seat)
              .orElseGet(() -> view.rules().appraise(view.hand(seat), view.grid(seat)));
      Crossword counted = ending.counted().orElse(Crossword.empty());
      BestLayout best = solver.improve(view.hand(seat), counted, settings);
      if (Meter.isInterrupted()) {
        return false;
      }
      grids.add(new ReviewedGrid(seat, view.grid(seat), ending.score(), new ScoredLayout(best)));
    }
    return true;
  }
}
