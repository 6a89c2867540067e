package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.Validator;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Building rules, and what plug-ins change. */
class InkwellRulesTest {
  private static Inkwell.Builder rules() {
    return Inkwell.builder().lexicon(WORDS);
  }

  @Test
  void theStandardRulesNeverChange() {
    Inkwell rules = Inkwell.standard();

    assertThat(rules)
        .hasToString(
            "inkwell with english tiles and english-1 {rack=7, inkwell=9, min-word=3,"
                + " max-word=none, pass=forced, own-flourish=no, steal=any, duplicates=yes}");
    assertThat(settings(rules)).containsExactly(7, 9, 3, 64, false, false, false, true);
    assertThat(rules.game()).isEqualTo("inkwell");
    assertThat(rules.validatorNames()).isEmpty();
  }

  @Test
  void aSearchOfYourOwnCanAskWhatTheHouseRulesAllow() {
    Inkwell house = rules().maxWord(5).mustRearrange(true).duplicates(false).build();
    Word rate = house.alphabet().word("RATE");
    List<Word> page = List.of(rate, house.alphabet().word("TEARS"));
    List<Word> words =
        Stream.of("AT", "RATES", "TEARS", "WATER", "WATERS").map(house.alphabet()::word).toList();

    assertThat(words.stream().filter(word -> house.allowsWrite(word, page)).toList())
        .hasToString("[RATES, WATER]");
    assertThat(words.stream().skip(1).filter(word -> house.allowsSteal(rate, word, page)).toList())
        .hasToString("[WATER]");
  }

  @Test
  void aRackIsFullAtItsSize() {
    assertThat(Stream.of(6, 7).map(Inkwell.standard()::isRackFull)).containsExactly(false, true);
  }

  @Test
  @SuppressWarnings("deprecation")
  void theDeprecatedQuestionsAboutWordsKeepTheirAnswers() {
    Inkwell house = rules().maxWord(5).mustRearrange(true).build();
    Word rate = house.alphabet().word("RATE");
    List<Word> words =
        Stream.of("AT", "CAT", "RATES", "WATERS").map(house.alphabet()::word).toList();

    assertThat(words).filteredOn(house::isTooShort).hasToString("[AT]");
    assertThat(words).filteredOn(house::isTooLong).hasToString("[WATERS]");
    assertThat(words).filteredOn(word -> house.isNotRearranged(rate, word)).hasToString("[RATES]");
    assertThat(words).noneMatch(word -> Inkwell.standard().isNotRearranged(rate, word));
  }

  @ParameterizedTest
  @CsvSource({
    "true, true, false, true",
    "true, false, true, false",
    "false, true, false, false",
    "false, false, true, true"
  })
  @SuppressWarnings("deprecation")
  void passesEndAGameOnlyIfTheyAreFree(
      boolean freePass, boolean allPassed, boolean nobodyCanPlay, boolean ends) {
    Inkwell house = rules().freePass(freePass).build();

    assertThat(house.endsBeforeRound(allPassed, () -> nobodyCanPlay)).isEqualTo(ends);
  }

  @Test
  void aPassIsForcedOnlyIfAValidatorRefusesEveryWrite() {
    Validator<InkwellProposal> noAct =
        Validator.refusing("act", "ACT is barred", move -> move.word().toString().equals("ACT"));
    Validator<InkwellProposal> nothing = Validator.refusing("no", "no", move -> true);
    Inkwell choosy = Inkwell.builder().validator("act", noAct).build();
    Inkwell strict = Inkwell.builder().validator("no", nothing).build();

    assertThat(choosy.position(2).rack(ONE, "CAT").build().isOver()).isFalse();
    assertThat(strict.position(2).rack(ONE, "CAT").build().isOver()).isTrue();
  }

  @Test
  void aValidatorThatRefusesWritesIsNotAskedAboutThemAllBeforeASteal() {
    List<InkwellProposal> asked = new ArrayList<>();
    Inkwell mustSteal =
        Inkwell.builder()
            .validator(
                "steal",
                Validator.refusing("steal", "steal", move -> asked.add(move) && move.isWrite()))
            .build();
    InkwellState game = mustSteal.position(2).rack(ONE, "AEILNST").word(TWO, "RAT").build();
    asked.clear();

    assertThat(game.attempt(InkwellMove.pass(ONE)).isAccepted()).isFalse();
    assertThat(asked).map(InkwellProposal::isSteal).containsExactly(false, true);
  }

  @Test
  void eachHouseRuleHasASetterAndAName() {
    Inkwell house =
        rules()
            .rackSize(12)
            .inkwellSize(20)
            .minWord(12)
            .maxWord(12)
            .freePass(true)
            .ownFlourish(true)
            .mustRearrange(true)
            .duplicates(false)
            .build();
    Inkwell.Builder byName = rules();
    house
        .houseRules()
        .forEach(
            (name, value) ->
                byName.houseRule(name.toUpperCase(Locale.ROOT), value.toUpperCase(Locale.ROOT)));

    assertThat(settings(house)).containsExactly(12, 20, 12, 12, true, true, true, false);
    assertThat(house.houseRules().values())
        .containsExactly("12", "20", "12", "12", "free", "yes", "rearrange", "no");
    assertThat(byName.build()).isEqualTo(house);
    assertThat(house.toBuilder().build()).isEqualTo(house);
    assertThat(house.deal(1).view().inkwell()).hasSize(20);
    Inkwell.Builder undone = house.toBuilder().freePass(false).ownFlourish(false);
    assertThat(settings(undone.mustRearrange(false).duplicates(true).build()))
        .endsWith(false, false, false, true);
  }

  private static List<Object> settings(Inkwell rules) {
    return List.of(
        rules.rackSize(),
        rules.inkwellSize(),
        rules.minWord(),
        rules.maxWord(),
        rules.freePass(),
        rules.ownFlourish(),
        rules.mustRearrange(),
        rules.duplicates());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack | 1 | the rule rack can be 2 to 12, not "1"
          rack | 13 | the rule rack can be 2 to 12, not "13"
          rack | 2 | min-word 3 is more than a rack of 2 holds
          inkwell | 0 | the rule inkwell can be 1 to 20, not "0"
          inkwell | 21 | the rule inkwell can be 1 to 20, not "21"
          min-word | 1 | the rule min-word can be 2 to 12, not "1"
          min-word | 8 | min-word 8 is more than a rack of 7 holds
          max-word | 2 | max-word 2 is less than min-word 3
          max-word | any | the rule max-word can be none or 2 or more, not "any"
          pass | 1 | the rule pass can be forced or free, not "1"
          deal | 5 | inkwell has no rule "deal"; its rules are rack, inkwell, min-word, max-word, pass, own-flourish, steal and duplicates
          """)
  void badSettingsSayWhatIsAllowed(String name, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules().houseRule(name, value).build())
        .withMessage(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 9})
  void aGameHasOneToEightPlayers(int players) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules().build().deal(players))
        .withMessage("a game has 1 to 8 players, not " + players);
  }

  @Test
  void aSetCanRefereeIfPassingIsFree() {
    Inkwell.Builder builder = Inkwell.builder().lexicon(Set.of("CAT")::contains);
    assertThatIllegalArgumentException()
        .isThrownBy(builder::build)
        .withMessageContaining("use pass free, or a WordList");

    InkwellState game = builder.freePass(true).build().position(1).rack(ONE, "CAT").build();
    assertThat(codes(game.attempt(InkwellMove.write(ONE, "act")))).containsExactly("not-a-word");
    assertThat(played(game, "1 write cat; 1 pass").winners()).containsExactly(ONE);
    assertThatIllegalStateException()
        .isThrownBy(game::legalMoves)
        .withMessageContaining("WordList");
  }

  @Test
  void aLexiconThatThrowsLeavesTheGameAsItWas() {
    AtomicBoolean down = new AtomicBoolean(true);
    RuntimeException failure = new IllegalStateException("the database is down");
    Lexicon flaky =
        word -> {
          if (down.getAndSet(false)) {
            throw failure;
          }
          return true;
        };
    InkwellState game =
        rules().lexicon(flaky).freePass(true).build().position(2).rack(ONE, "CAT").build();
    String before = game.snapshot();

    assertThatThrownBy(() -> attempt(game, "1 write CAT")).isSameAs(failure);
    assertThat(game.snapshot()).isEqualTo(before);
    assertThat(totals(played(game, "1 write CAT"))).containsExactly(5, 0);
  }

  @Test
  void aValidatorDecidesTheLegalMovesForcedPassesAndTheEnd() {
    Validator<InkwellProposal> noBareS =
        Validator.refusing(
            "bare-s",
            "an S alone is not enough",
            move -> move.isSteal() && move.letters().toString().equals("S"));
    Inkwell house = rules().validator("no-bare-s", noBareS).build();
    InkwellPosition position = house.position(2).rack(ONE, "S").word(TWO, "RATE");
    assertThat(position.build().isOver()).isTrue();

    InkwellState game = position.rack(TWO, "W").build();
    assertThat(refusal(attempt(game, "1 steal RATE RATES")))
        .isEqualTo("[bare-s] an S alone is not enough");
    assertThat(game.legalMoves()).containsExactly(InkwellMove.pass(ONE));
    assertThat(played(game, "1 pass; 2 steal RATE WATER").isOver()).isTrue();
  }

  @Test
  void validatorsRunInOrderOnceTheBuiltInChecksHavePassed() {
    Inkwell house =
        rules()
            .validator("Second", Validator.refusing("b", "no", move -> true))
            .validator("first", Validator.refusing("a", "never", move -> true))
            .freePass(true)
            .build();
    InkwellState game = house.position(2).inkwell("E").rack(ONE, "CAT").build();

    assertThat(house.toBuilder().build().validatorNames()).containsExactly("second", "first");
    assertThat(codes(attempt(game, "1 take E"))).containsExactly("b", "a");
    assertThat(codes(attempt(game, "1 write CAT"))).containsExactly("b", "a");
    assertThat(codes(attempt(game, "1 take Z"))).containsExactly("not-in-inkwell");
    assertThat(codes(attempt(game, "1 write TAC"))).containsExactly("not-a-word");
    assertThat(game.legalMoves()).containsExactly(InkwellMove.pass(ONE));
    assertThat(played(game, "1 pass; 2 resign").isOver()).isTrue();
  }

  @Test
  void aValidatorSeesTheMoveNormalised() {
    List<InkwellProposal> seen = new ArrayList<>();
    Inkwell house =
        rules().validator("spy", Validator.refusing("x", "x", move -> !seen.add(move))).build();
    InkwellState game =
        house.position(2).inkwell("E").rack(TWO, "CATSW").word(ONE, "RATE").turn(TWO).build();
    game.play(InkwellMove.take(TWO, "é"));
    game.play(InkwellMove.write(TWO, "cat"));
    game.play(InkwellMove.steal(TWO, 0, "Waters"));

    assertThat(seen)
        .filteredOn(move -> move.view().equals(game.view()))
        .allMatch(move -> move.seat().equals(TWO))
        .map(
            move ->
                List.of(move.isTake(), move.isWrite(), move.isSteal())
                    + " "
                    + List.of(move.letters(), move.stolen(), move.word()))
        .containsExactly(
            "[true, false, false] [E, Optional.empty, Optional.empty]",
            "[false, true, false] [ACT, Optional.empty, Optional[CAT]]",
            "[false, false, true] [SW, Optional[RATE], Optional[WATERS]]");
  }

  @Test
  void aScorerDecidesWorthAndWinner() {
    Scorer squared = Scorer.perWord("squared", word -> word.length() * word.length());
    Inkwell house = rules().scorer("squared", squared).build().toBuilder().build();
    InkwellState game = house.position(2).word(ONE, "QUIZ").word(TWO, "STONE").build();

    assertThat(house.scorer()).isSameAs(squared);
    assertThat(totals(game)).containsExactly(16, 25);
    assertThat(game.view().worth(game.view().page().get(0))).isEqualTo(16);
    assertThat(game.winners()).containsExactly(TWO);
  }

  @Test
  void aPlugInsNameIsOneWordAndItsOwn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules().scorer("two words", Scorer.inkwell()))
        .withMessageContaining("must be one word");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> rules().validator("a", move -> List.of()).validator("A", move -> List.of()))
        .withMessage("there is already a validator named A");
  }

  @Test
  void rulesDoNotFollowTheirBuilder() {
    Inkwell.Builder builder = rules();
    Inkwell built = builder.build();
    builder.rackSize(5).validator("late", move -> List.of());

    assertThat(built).isEqualTo(rules().build());
  }
}
