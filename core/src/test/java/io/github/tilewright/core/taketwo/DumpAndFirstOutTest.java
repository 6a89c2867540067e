package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Validator;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The house rules {@code dump} and {@code win first-out}. */
class DumpAndFirstOutTest {
  private static final String FIRST_OUT = "rule check-words on-call; rule win first-out; ";

  @Test
  void aDumpDrawsFirstAndThenReturnsTheTile() {
    TakeTwoState game = takeTwo("players 3; rule dump 2; hand 1 Q?; bag AAEZ; 1 stuck; 2 stuck");
    Outcome<TakeTwoState> dumped = game.attempt(game.parseMove(ONE, "DUMP q"));

    assertThat(story(dumped)).isEqualTo("Seat 1 dumped Q. Seat 1 drew A A");
    assertThat(((TakeTwoEvent.TileDumped) dumped.events().get(0)).tile()).hasToString("Q");
    assertThat(dumped.state().snapshot())
        .endsWith("bag E Q Z\nhand 1 A A ?\nhand 2\nstuck 2\nhand 3\n");
    assertThat(story(attempt(game, "1 dump ?"))).startsWith("Seat 1 dumped ?.");
    assertThat(codes(attempt(game, "1 dump ?"))).isEmpty();
  }

  @Test
  void aDumpIsRefusedWithEveryReason() {
    TakeTwoState game = takeTwo("rule dump 3; hand 1 CAT; bag SE; 1 lay CAT");
    Tile foreign = TileSet.named("german").parse("Ä").get(0);

    assertThat(refusal(attempt(game, "1 dump C")))
        .isEqualTo(
            "[tiles-missing {tiles=C}, bag-too-small {size=2, needed=3}] you hold no C off your"
                + " grid, and the bag has only 2 tiles, not 3");
    assertThat(refusal(attempt(takeTwo("rule dump 2; hand 1 Q"), "1 dump Q")))
        .endsWith("] the bag is empty");
    assertThat(codes(attempt(takeTwo("hand 1 A"), "1 dump Q"))).containsExactly("no-dumping");
    assertThat(codes(game.attempt(TakeTwoMove.dump(ONE, foreign)))).containsExactly("not-letters");
    assertThat(codes(attempt(TakeTwo.standard().deal(1), "1 dump Q")))
        .containsExactly("wrong-phase");
    assertUnreadable(() -> game.parseMove(ONE, "dump ?Q"), "\"?Q\" is not a letter");
    assertUnreadable(
        () -> game.parseMove(ONE, "peel"), "stuck, dump, keep or resign, not \"peel\"");
  }

  @Test
  void validatorsNeverSeeADump() {
    TakeTwo rules =
        TakeTwo.builder()
            .dumpSize(2)
            .validator("no", Validator.refusing("no", "no", any -> true))
            .build();
    TakeTwoState game = rules.position(1).hand(ONE, "Q").bag("AE").build();

    assertThat(codes(attempt(game, "1 dump Q"))).isEmpty();
    assertThat(codes(attempt(game, "1 lay Q"))).containsExactly("no");
    assertThat(rules.toBuilder().dumpSize(0).build().dumpSize()).isZero();
  }

  @Test
  void theFirstOutWinsAtOnceWhateverTheScores() {
    TakeTwoState game =
        takeTwo(FIRST_OUT + "hand 1 CAT; hand 2 HONESTDOG; bag EEE; 1 lay CAT; 2 lay HONEST.DOG");
    Outcome<TakeTwoState> out = game.attempt(TakeTwoMove.call(ONE));

    assertThat(story(out))
        .isEqualTo(
            "Seat 1 called \"Take two!\". Too few tiles are left, and the words are judged."
                + " Seat 1 won");
    assertThat(totals(out.state())).containsExactly(5, 4);
    assertThat(out.state().view().finisher()).contains(ONE);
    assertThat(out.state().snapshot()).contains("phase over\nfinisher 1\n");
    assertThat(game.rules().restore(out.state().snapshot())).isEqualTo(out.state());
  }

  @Test
  void aFullDrawForThoseStillInLetsTheRaceGoOn() {
    String position = "players 3; " + FIRST_OUT + "hand 1 CAT; bag EEEE; 1 lay CAT; ";

    assertThat(takeTwo(position + "1 call").winners()).containsExactly(ONE);
    assertThat(takeTwo(position + "3 resign; 1 call").phase()).isEqualTo(Phase.BUILDING);
  }

  @Test
  void aSnapshotKeepsWhoResignedAndWhoThenWentOut() {
    TakeTwoState out =
        takeTwo("players 3; " + FIRST_OUT + "hand 1 CAT; bag EEE; 1 lay CAT; 3 resign; 1 call");

    assertThat(out.snapshot()).contains("finisher 1\n", "resigned 3\n");
    assertThat(out.rules().restore(out.snapshot())).isEqualTo(out);
  }

  @Test
  void aBlankOnTheGridCannotBeDumped() {
    TakeTwoState game = takeTwo("rule dump 2; hand 1 C?T; bag SE; 1 lay C?AT");

    assertThat(codes(attempt(game, "1 dump ?"))).containsExactly("tiles-missing");
    assertThat(game.view().tilesOnTable()).hasToString("[C, T, ?]");
  }

  @Test
  void firstOutNeedsCheckedCalls() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TakeTwo.builder().firstOut(true).build())
        .withMessageContaining("needs check-words on-call");
    assertThat(TakeTwo.builder().firstOut(true).firstOut(false).build().firstOut()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "finisher 1",
        "phase over; finisher 2",
        "phase over; finisher 1; bag EEEEEE",
        "phase over; finisher 1; resigned 1",
        "phase over; finisher 1; resigned 2; resigned 3"
      })
  void aFinisherMustHaveBeenAbleToGoOut(String lines) {
    String table = "players 3; " + FIRST_OUT + "hand 1 CAT; grid 1 CAT; hand 2 Q; ";
    assertUnreadable(() -> takeTwo(table + lines), "cannot have ended the building by a call");
  }

  @Test
  void aFinisherNeedsRulesThatKeepOne() {
    assertUnreadable(
        () -> takeTwo("phase over; finisher 1"), "kept only under win first-out or a bonus");
  }
}
