package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Ruling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeTwoRulingsTest {
  private static final String DEALT = "bag CATDOGSEEN; 2 ready";
  private static final String BUILDING = "hand 1 CATO; hand 2 E; bag S; 1 lay CAT; 2 stuck";
  private static final String SETTLING =
      "hand 1 ATCAT; hand 2 E; 1 lay AT/../CAT; 1 stuck; 2 stuck";

  @ParameterizedTest
  @CsvSource({DEALT + ", ready", BUILDING + ", stuck", SETTLING + ", 'keep 2,0'"})
  void anAwaitedSeatIsDueAndHasTheIdleMoveOfThePhase(String position, String move) {
    TakeTwoView view = takeTwo(position).view();

    assertThat(view.dueSeats()).containsExactly(ONE);
    assertThat(view.idleMoveFor(ONE).map(view::formatMove)).hasValue(move);
    assertThat(view.idleMoveFor(TWO)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({DEALT + ", 0, 0", BUILDING + ", 4, -1", SETTLING + ", 3, -1"})
  void aStopLeadsToTheLastPhaseAndCountsEachBestPiece(String position, int first, int second) {
    TakeTwoState before = takeTwo(position);
    TakeTwoState game = before.play(Ruling.stop());

    assertThat(game.phase()).isEqualTo(Phase.OVER);
    assertThat(totals(game)).containsExactly(first, second);
    assertThat(game.view().bagSize()).isEqualTo(before.view().bagSize());
    assertThat(game.view().isReady(TWO) || game.view().isStuck(TWO)).isFalse();
    assertThat(game.view().ending(ONE)).isPresent();
    assertThat(game.toData()).containsEntry("phase", "over").containsKey("scores");
    assertThat(game.rules().restore(game.snapshot())).isEqualTo(game);
  }

  @Test
  void underFirstOutAStopGoesByScore() {
    TakeTwoState game = takeTwo("rule check-words on-call; rule win first-out; " + BUILDING);

    assertThat(game.play(Ruling.stop()).view().winners()).containsExactly(ONE);
    assertThat(game.play(Ruling.abort()).view().winners()).isEmpty();
  }
}
