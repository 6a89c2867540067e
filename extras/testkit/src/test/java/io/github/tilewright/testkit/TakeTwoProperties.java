package io.github.tilewright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The rules of Take Two, over whole random games under random house rules. */
@StatisticsReport(onFailureOnly = true)
class TakeTwoProperties extends BuiltInGameSuite<TakeTwoState> {
  @Override
  protected GameState deal(Random random, Shuffle shuffle) {
    return new RandomTakeTwo(random, Language.any(random)).deal(shuffle);
  }

  @Override
  protected Move move(View view, Seat seat, Random random) {
    return new RandomTakeTwo(random, Language.of(view.rules())).move((TakeTwoView) view, seat);
  }

  @Override
  boolean goesByScore(TakeTwoState end) {
    return !end.rules().firstOut() || end.view().finisher().isEmpty();
  }

  @Override
  List<Tile> faceUp(TakeTwoState state) {
    List<Tile> tiles = new ArrayList<>();
    for (Seat seat : state.seats()) {
      tiles.addAll(state.view().unplaced(seat));
      state.view().grid(seat).tiles().values().forEach(tile -> tiles.add(tile.lifted()));
    }
    return tiles;
  }

  @Property(seed = "21", tries = 100)
  void aRefusalListsEveryReasonThatAppliesInOrder(
      @ForAll("ownGames") Playthrough<TakeTwoState> game) {
    NaiveTakeTwo naive = new NaiveTakeTwo(game);
    Set<String> met = new HashSet<>();
    for (Attempt<TakeTwoState> attempt : game.attempts()) {
      assertThat(codes(attempt))
          .as("%s", attempt.move())
          .isEqualTo(naive.verdictOn(attempt.move()));
      if (attempt.isAccepted()) {
        naive.play(attempt.move());
      }
      met.addAll(codes(attempt));
    }
    eachOf("refused", met, "game-over", "no-such-seat", "resigned", "wrong-phase");
    eachOf("refused", met, "stale", "out-of-bounds", "tiles-missing", "tiles-left");
    eachOf("refused", met, "not-connected", "not-a-word", "no-choice", "no-such-piece");
    eachOf("refused", met, "no-dumping", "bag-too-small");
  }

  @Property(seed = "22", tries = 150)
  void dealsDrawsAndPhasesFollowTheRules(@ForAll("ownGames") Playthrough<TakeTwoState> game) {
    NaiveTakeTwo naive = new NaiveTakeTwo(game);
    Set<String> met = new HashSet<>();
    for (Attempt<TakeTwoState> attempt : game.accepted()) {
      naive.play(attempt.move());
      TakeTwoView view = attempt.after().view();
      assertThat(view.phase()).hasToString(naive.phase);
      assertThat(view.draws()).isEqualTo(naive.draws);
      assertThat(view.bagSize()).isEqualTo(naive.bag.size());
      assertThat(view.waitingOn())
          .isEqualTo(view.seats().stream().filter(naive::isAwaited).toList());
      for (Seat seat : view.seats()) {
        assertThat(view.hand(seat)).isEqualTo(naive.handInSight(seat));
        assertThat(view.grid(seat).tiles()).isEqualTo(naive.place(seat).grid);
      }
      String cause = attempt.move().getClass().getSimpleName() + " in " + attempt.before().phase();
      boolean drew = view.draws() > attempt.before().view().draws();
      met.add(cause + " > " + (drew ? "draw" : view.phase()));
      int served = attempt.events(TakeTwoEvent.TilesDrawn.class).size();
      Coverage.sometimes("a short last draw", drew && served < stillIn(attempt.after()).size());
    }
    eachOf("step", met, "Ready in dealt > building", "Resign in dealt > building");
    eachOf("step", met, "Call in building > draw", "Stuck in building > draw");
    eachOf("step", met, "Resign in building > draw", "Resign in dealt > over");
    eachOf("step", met, "Call in building > over", "Call in building > settling");
    eachOf("step", met, "Stuck in building > over", "Stuck in building > settling");
    eachOf("step", met, "Keep in settling > settling", "Keep in settling > over");
    eachOf("step", met, "Resign in settling > over", "Dump in building > building");
    assertThat(goesByScore(game.end())).isEqualTo(naive.out == null);
    if (naive.out != null) {
      assertThat(game.end().winners()).containsExactly(naive.out);
    }
    Coverage.sometimes("a player goes out", naive.out != null);
  }

  @Property(seed = "23")
  void theScoreIsANaiveRecountAtEveryMoment(@ForAll("ownGames") Playthrough<TakeTwoState> game) {
    NaiveTakeTwo naive = new NaiveTakeTwo(game);
    for (Attempt<TakeTwoState> attempt : game.accepted()) {
      naive.play(attempt.move());
      Seat mover = attempt.move().seat();
      for (Seat seat : attempt.after().isOver() ? game.end().seats() : List.of(mover)) {
        assertThat(attempt.after().score(seat).total()).isEqualTo(naive.score(seat));
      }
      Coverage.sometimes(
          "a worse piece is kept",
          attempt.move() instanceof TakeTwoMove.Keep
              && naive.score(mover) < attempt.before().score(mover).total());
      Coverage.sometimes("a gain", naive.score(mover) > 0);
    }
  }

  @Property(seed = "24", tries = 100)
  void afterRemovalEveryRunIsAWord(@ForAll("ownGames") Playthrough<TakeTwoState> game) {
    TakeTwoView end = game.end().view();
    for (Seat seat : end.seats()) {
      Ending ending = end.ending(seat).get();
      NaiveGrid laid =
          new NaiveGrid(end.grid(seat).tiles(), Language.of(game), end.rules().minWord());
      NaiveGrid cleaned = laid.cleaned();

      for (Crossword piece : ending.pieces()) {
        assertThat(piece.check(Language.of(game).list(), end.rules().minWord())).isEmpty();
      }
      assertThat(ending.pieces())
          .isEqualTo(cleaned.pieces().stream().map(piece -> Crossword.of(piece.tiles())).toList());
      assertThat(ending.lifted()).isEqualTo(end.grid(seat).lift(cleaned.tiles().keySet()));
      assertThat(
              ending.removedWords().stream()
                  .map(Run::cells)
                  .toList()
                  .containsAll(laid.invalidRuns()))
          .isTrue();
      Coverage.sometimes(
          "a piece survives", !ending.lifted().isEmpty() && !ending.pieces().isEmpty());
      Coverage.sometimes(
          "one removal leads to more", ending.removedWords().size() > laid.invalidRuns().size());
      Coverage.sometimes("a blank counts", ending.counted().toString().contains("?"));
    }
  }

  @Property(seed = "25")
  void movingOrTransposingAGridKeepsThePlayersScore(
      @ForAll("ownGames") Playthrough<TakeTwoState> game) {
    TakeTwoView end = game.end().view();
    for (Seat seat : end.seats()) {
      Crossword grid = end.grid(seat);
      int score = end.rules().appraise(end.hand(seat), grid).score().total();
      for (Crossword moved : List.of(grid.transpose(), grid.shift(-7, 12))) {
        assertThat(end.rules().appraise(end.hand(seat), moved).score().total()).isEqualTo(score);
      }
    }
  }

  @Property(seed = "26")
  void aLayCommutesWithAnyRivalsMoveWhileBuildingGoesOn(
      @ForAll("ownGames") Playthrough<TakeTwoState> game) {
    List<Attempt<TakeTwoState>> accepted = game.accepted();
    for (int i = 1; i < accepted.size(); i++) {
      Attempt<TakeTwoState> first = accepted.get(i - 1);
      Attempt<TakeTwoState> then = accepted.get(i);
      if (first.move() instanceof TakeTwoMove.Lay lay
          && !lay.seat().equals(then.move().seat())
          && then.after().phase() == Phase.BUILDING) {
        assertThat(first.before().play(then.move()).play(lay)).isEqualTo(then.after());
        Coverage.sometimes("another lay", then.move() instanceof TakeTwoMove.Lay);
        Coverage.sometimes("a call", then.move() instanceof TakeTwoMove.Call);
      }
    }
    Coverage.sometimes("a lay", hasAccepted(game, TakeTwoMove.Lay.class));
  }

  @Property(seed = "27")
  void twoCallsAtOnceMakeOneDraw(@ForAll("ownGames") Playthrough<TakeTwoState> game) {
    for (Attempt<TakeTwoState> attempt : game.accepted()) {
      TakeTwoView before = attempt.before().view();
      if (attempt.move() instanceof TakeTwoMove.Call) {
        for (Seat seat : before.seats()) {
          Move call = TakeTwoMove.call(seat, before.draws());
          assertThat(attempt.after().attempt(call).isAccepted()).isFalse();
          Coverage.sometimes(
              "a rival could have called",
              !seat.equals(attempt.move().seat()) && before.check(call).isEmpty());
        }
      }
    }
    Coverage.sometimes("a call", hasAccepted(game, TakeTwoMove.Call.class));
  }
}
