package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.scoring.TileSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InkwellPositionTest {
  private static final Inkwell RULES = Inkwell.builder().lexicon(WORDS).build();

  @Test
  void aPositionIsTheGameThatItsLinesDescribe() {
    InkwellState built =
        RULES
            .position(3)
            .inkwell("e . st")
            .bag("QUI")
            .rack(TWO, "w")
            .word(THREE, "rate", 1)
            .word(ONE, "xyz")
            .turn(TWO)
            .resigned(THREE)
            .build();

    assertThat(built.snapshot())
        .endsWith(
            """
            inkwell E . S T
            bag Q U I
            rack 1
            rack 2 W
            rack 3
            word 3 RATE 1
            word 1 XYZ
            turn 2
            resigned 3
            """);
    assertThat(RULES.restore(built.snapshot())).isEqualTo(built);
  }

  @Test
  void aViewBecomesAPositionWithNothingLost() {
    InkwellState game =
        inkwell(
            "players 4; rule pass free; inkwell E . S; bag I Q U; rack 2 W; word 3 RATE 1;"
                + " resigned 3; 1 pass");
    InkwellView changed = game.view().toPosition().rack(TWO, "WZ").build().view();

    assertThat(game.view().toPosition().build()).isEqualTo(game);
    assertThat(changed.rack(TWO)).hasToString("WZ");
    assertThat(changed.isRoundQuiet()).isTrue();
    assertThatIllegalArgumentException().isThrownBy(() -> game.view().toPosition().rack(ONE, "Q"));
  }

  @Test
  void aPositionFromAViewKnowsWhichTilesAreOnTheTable() {
    InkwellPosition position = inkwell("inkwell E; rack 2 Q").view().toPosition();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> position.rack(ONE, "Q"))
        .withMessage("there are 2 of Q, but the english set has 1");
  }

  @Test
  void settingAPartAgainReturnsItsTilesToTheBox() {
    InkwellPosition position = RULES.position(2).inkwell("Q").bag("Z").rack(ONE, "X");
    position.inkwell("E").bag("Q").rack(ONE, "Z").inkwell("X");

    assertThat(position.build()).isEqualTo(inkwell("inkwell X; bag Q; rack 1 Z"));
  }

  @Test
  void aFaultIsThrownByTheCallThatCausesItAndChangesNothing() {
    InkwellPosition position = RULES.position(2).inkwell("Q");
    Map<String, Runnable> faults =
        Map.of(
            "there are 2 of Q, but the english set has 1", () -> position.word(ONE, "QUIZ"),
            "Inkwell is played without blanks", () -> position.bag("Z?"),
            "a rack holds 7 letters, not 8", () -> position.rack(ONE, "ZAAAAAAA"),
            "the inkwell holds 9 letters, not 10", () -> position.inkwell("Z........."),
            "ZA is shorter than 3 letters", () -> position.word(ONE, "ZA"),
            "a word cannot have -1 flourishes", () -> position.word(ONE, "ZOO", -1),
            "there is no seat 3 in a game for 2", () -> position.turn(THREE));
    faults.forEach(
        (message, fault) ->
            assertThatIllegalArgumentException().isThrownBy(fault::run).withMessage(message));

    assertThat(position.rack(ONE, "Z").build()).isEqualTo(inkwell("inkwell Q; rack 1 Z"));
  }

  @Test
  void aWordWithTheMostFlourishesCanStillBeStolenAndSaved() {
    InkwellState game = inkwell("rack 1 S; word 2 CAT 3000; 1 steal CAT CATS");

    assertThat(totals(game)).containsExactly(6009, 0);
    assertThat(RULES.restore(game.snapshot())).isEqualTo(game);
  }

  @Test
  void aDealTakesAnExplicitOrderOfTheGamesOwnTiles() {
    TileSet tiles = TileSet.english();
    InkwellState game = RULES.deal(2, Shuffle.exactly(tiles.parse("RATESTONEWH")));

    assertThat(game).isEqualTo(inkwell("inkwell RATESTONE; bag WH"));
    assertThat(game.snapshot()).endsWith("\nbag R A T E S T O N E W H\n");
    assertThat(RULES.deal(2, Shuffle.exactly(tiles.parse("AT")))).isEqualTo(inkwell("inkwell AT"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RULES.deal(2, Shuffle.exactly(tiles.tiles())));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "inkwell E; bag S",
        "inkwell E .",
        "inkwell E; turn 2",
        "inkwell E; rack 2 S",
        "inkwell E; word 1 CAT",
        "players 3; inkwell E; resigned 2",
        "rule pass free; inkwell E; 1 pass; 2 pass",
        "players 3; rule rack 3; inkwell E; rack 1 QXZ; rack 2 JKV; 3 resign",
        "bag; over no"
      })
  void aPositionThatIsNearlyADealIsNotSavedAsOne(String lines) {
    InkwellState game = inkwell(lines);
    assertThat(game.rules().restore(game.snapshot())).isEqualTo(game);
  }
}
