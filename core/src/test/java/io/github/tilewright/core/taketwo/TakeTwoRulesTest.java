package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Building rules and positions, and what plug-ins change. */
class TakeTwoRulesTest {
  private static TakeTwo.Builder rules() {
    return TakeTwo.builder().lexicon(WORDS);
  }

  @Test
  void theStandardRulesNeverChange() {
    TakeTwo rules = TakeTwo.standard();

    assertThat(rules)
        .hasToString(
            "take-two with english tiles and english-1"
                + " {deal=5, draw=2, min-word=2, check-words=at-end, keep=choose, dump=no, win=score}");
    assertThat(settings(rules)).containsExactly(5, 2, 2, false, false);
    assertThat(rules.game()).isEqualTo("take-two");
    assertThat(rules.deal(8).view().bagSize()).isEqualTo(60);
    assertThat(rules.deal(1)).isNotEqualTo(rules.deal(1));
  }

  @Test
  void eachHouseRuleHasASetterAndAName() {
    TakeTwo house =
        rules().dealSize(100).drawSize(10).minWord(5).checkOnCall(true).keepBest(true).build();

    assertThat(settings(house)).containsExactly(100, 10, 5, true, true);
    assertThat(house.houseRules().values())
        .containsExactly("100", "10", "5", "on-call", "best", "no", "score");
    assertThat(settings(house.toBuilder().checkOnCall(false).keepBest(false).build()))
        .containsExactly(100, 10, 5, false, false);
    assertThat(house.deal(1).view().bagSize()).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> house.deal(2))
        .withMessage("the deal takes 200 tiles, but the bag has 100");
  }

  private static List<Object> settings(TakeTwo rules) {
    return List.of(
        rules.dealSize(), rules.drawSize(), rules.minWord(), rules.checkOnCall(), rules.keepBest());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          deal | 1 | the rule deal can be 2 or more, not "1"
          deal | 101 | deal 101 is more than the 100 tiles of the set
          draw | 0 | the rule draw can be 1 to 10, not "0"
          draw | 11 | the rule draw can be 1 to 10, not "11"
          min-word | 6 | the rule min-word can be 2 to 5, not "6"
          check-words | never | the rule check-words can be at-end or on-call, not "never"
          keep | all | the rule keep can be choose or best, not "all"
          """)
  void badSettingsSayWhatIsAllowed(String name, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules().houseRule(name, value).build())
        .withMessage(message);
  }

  @Test
  void aValidatorSeesLaysAndCallsOnceTheBuiltInChecksHavePassed() {
    List<TakeTwoProposal> seen = new ArrayList<>();
    TakeTwo house =
        rules().validator("spy", Validator.refusing("x", "x", move -> !seen.add(move))).build();
    TakeTwoState game = house.position(2).hand(TWO, "AT").build();
    attempt(game, "2 lay Q");
    attempt(game, "2 call");
    played(game, "2 lay AT; 2 call");

    assertThat(house.validatorNames()).containsExactly("spy");
    assertThat(seen.get(0).view()).isEqualTo(game.view());
    assertThat(seen)
        .map(move -> List.of(move.seat(), move.isLay(), move.isCall(), move.grid()).toString())
        .containsExactly("[Seat 2, true, false, 0,0 AT]", "[Seat 2, false, true, 0,0 AT]");
  }

  @Test
  void noValidatorCanStopAGameFromFinishing() {
    TakeTwo house = rules().validator("no", Validator.refusing("no", "no", move -> true)).build();
    TakeTwoState game =
        house.position(2).hand(ONE, "ATGO").grid(ONE, Crossword.parse("AT.GO")).build();

    assertThat(codes(attempt(game, "1 lay AT"))).containsExactly("no");
    assertThat(codes(attempt(game, "2 call"))).containsExactly("no");
    assertThat(played(game, "1 stuck; 2 stuck; 1 keep 0,0").isOver()).isTrue();
    assertThat(played(house.deal(2), "1 ready; 2 resign").isOver()).isTrue();
  }

  @Test
  void aLexiconIsFirstAskedAtTheEndAndMayThrow() {
    RuntimeException failure = new IllegalStateException("the database is down");
    Lexicon down =
        word -> {
          throw failure;
        };
    TakeTwoState start = rules().lexicon(down).build().position(1).hand(ONE, "AT").bag("C").build();
    GameState game = played(start, "1 lay AT; 1 call; 1 lay CAT");
    String before = game.snapshot();

    assertThatThrownBy(() -> attempt(game, "1 call")).isSameAs(failure);
    assertThat(game.snapshot()).isEqualTo(before);
  }

  @Test
  void aPositionIsTheGameThatItsLinesDescribe() {
    TakeTwoPosition position = rules().build().position(3).bag("Q").hand(ONE, "Z");
    position
        .grid(ONE, Crossword.parse("?AT"))
        .hand(ONE, "t?a")
        .bag("Z")
        .hand(TWO, "Q")
        .resigned(THREE);

    assertThat(position.build())
        .isEqualTo(takeTwo("players 3; hand 1 AT?; grid 1 ?AT; hand 2 Q; bag Z; resigned 3"));
    assertThat(position.bag("ZE").hand(TWO, "QU").build().view().bagSize()).isEqualTo(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> position.hand(THREE, "??"))
        .withMessage("there are 3 of ?, but the english set has 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> position.hand(ONE, "AT").build())
        .withMessage("the grid needs ?, which the hand lacks");
  }

  @Test
  void aDealTakesOnlyTheGamesOwnTiles() {
    Tile spanishA = Tile.of(TileSet.named("spanish").alphabet().letter("A"));
    Tile inPlay = Tile.blankAs(Alphabet.english().letter("A"));
    for (Tile stranger : List.of(spanishA, inPlay)) {
      List<Tile> bag = new ArrayList<>(TileSet.english().parse("AAAAA"));
      bag.add(stranger);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rules().build().deal(1, Shuffle.exactly(bag)));
    }
  }

  @Test
  void aGameWithTheMostDrawsCanStillBePlayedAndSaved() {
    TakeTwoState game = takeTwo("players 1; draws 999999; bag E; 1 stuck");
    assertThat(game.rules().restore(game.snapshot()).view()).isEqualTo(game.view());
  }
}
