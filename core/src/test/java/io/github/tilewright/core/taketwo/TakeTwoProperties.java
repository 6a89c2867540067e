package io.github.tilewright.core.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.testing.AnyGameProperties;
import io.github.tilewright.core.testing.Coverage;
import io.github.tilewright.core.testing.NaiveGrid;
import io.github.tilewright.core.testing.Playthrough;
import io.github.tilewright.core.testing.Playthrough.Attempt;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/** The rules of Take Two, over whole random games under random house rules. */
@StatisticsReport(onFailureOnly = true)
class TakeTwoProperties extends AnyGameProperties<TakeTwoState> {
  @Provide
  @Override
  protected Arbitrary<Playthrough<TakeTwoState>> games() {
    return RandomTakeTwo.games();
  }

  @Override
  protected List<Tile> faceUp(TakeTwoState state) {
    List<Tile> tiles = new ArrayList<>();
    for (Seat seat : state.seats()) {
      tiles.addAll(state.view().unplaced(seat));
      state.view().grid(seat).tiles().values().forEach(tile -> tiles.add(tile.lifted()));
    }
    return tiles;
  }

  @Override
  protected List<Tile> unseen(TakeTwoState state) {
    return state.view().unseen();
  }

  @Property(seed = "21", tries = 100)
  void aRefusalListsEveryReasonThatAppliesInOrder(@ForAll("games") Playthrough<TakeTwoState> game) {
    NaiveTakeTwo naive = new NaiveTakeTwo(game);
    Set<String> met = new HashSet<>();
    for (Attempt<TakeTwoState> attempt : game.attempts()) {
      assertThat(attempt.codes())
          .as("%s", attempt.move())
          .isEqualTo(naive.verdictOn(attempt.move()));
      if (attempt.isAccepted()) {
        naive.play(attempt.move());
      }
      met.addAll(attempt.codes());
    }
    Coverage.eachOf("refused", met, "game-over", "no-such-seat", "resigned", "wrong-phase");
    Coverage.eachOf("refused", met, "stale", "out-of-bounds", "tiles-missing", "tiles-left");
    Coverage.eachOf("refused", met, "not-connected", "not-a-word", "no-choice", "no-such-piece");
  }

  @Property(seed = "22", tries = 150)
  void dealsDrawsAndPhasesFollowTheRules(@ForAll("games") Playthrough<TakeTwoState> game) {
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
    Coverage.eachOf("step", met, "Ready in dealt > building", "Resign in dealt > building");
    Coverage.eachOf("step", met, "Call in building > draw", "Stuck in building > draw");
    Coverage.eachOf("step", met, "Resign in building > draw", "Resign in dealt > over");
    Coverage.eachOf("step", met, "Call in building > over", "Call in building > settling");
    Coverage.eachOf("step", met, "Stuck in building > over", "Stuck in building > settling");
    Coverage.eachOf("step", met, "Keep in settling > settling", "Keep in settling > over");
    Coverage.eachOf("step", met, "Resign in settling > over");
  }

  @Property(seed = "23")
  void theScoreIsANaiveRecountAtEveryMoment(@ForAll("games") Playthrough<TakeTwoState> game) {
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
  void afterRemovalEveryRunIsAWord(@ForAll("games") Playthrough<TakeTwoState> game) {
    TakeTwoView end = game.end().view();
    for (Seat seat : end.seats()) {
      Ending ending = end.ending(seat).get();
      NaiveGrid laid =
          new NaiveGrid(end.grid(seat).tiles(), game.language(), end.rules().minWord());
      NaiveGrid cleaned = laid.cleaned();

      for (Crossword piece : ending.pieces()) {
        assertThat(piece.check(game.language().list(), end.rules().minWord())).isEmpty();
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
      @ForAll("games") Playthrough<TakeTwoState> game) {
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
      @ForAll("games") Playthrough<TakeTwoState> game) {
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
  }

  @Property(seed = "27")
  void twoCallsAtOnceMakeOneDraw(@ForAll("games") Playthrough<TakeTwoState> game) {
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
  }
}
