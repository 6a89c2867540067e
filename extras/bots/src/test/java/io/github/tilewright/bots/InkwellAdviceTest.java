package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import io.github.tilewright.bots.Risk.Threat;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellPosition;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class InkwellAdviceTest {
  private static final Seat THREE = Seat.of(3);
  private static final Inkwell RULES =
      withWords("rate", "rates", "water", "waters", "crate", "quiz", "cat", "act").build();

  private static final BotOptions OPTIONS = Games.steps(20_000);

  /** An advisor, and the one view that it is asked about. */
  private record Advice(Advisor advisor, InkwellView view) {
    Risk risk(String word) {
      return advisor.risk(view, word);
    }

    List<Hint> hints() {
      return advisor.hints(view, view.turn());
    }
  }

  private static Advice of(InkwellPosition table) {
    return of(table.build().view(), OPTIONS);
  }

  private static Advice of(InkwellView view, BotOptions options) {
    return new Advice(Advisor.of(view.rules(), options), view);
  }

  private static Advice knowing(String word, InkwellPosition table) {
    WordList known = WordList.of(Alphabet.english(), List.of(word));
    return of(table.build().view(), OPTIONS.withVocabulary(Vocabulary.of(known)));
  }

  private static InkwellPosition rateOfSeatOne(Inkwell rules) {
    return rules.position(3).word(ONE, "RATE").inkwell("X");
  }

  @Test
  void namesEveryRivalWhoCanStealAndTheirLetters() {
    Risk risk =
        of(rateOfSeatOne(RULES).rack(ONE, "C").rack(TWO, "WZ").rack(THREE, "S")).risk("rate");
    assertThat(risk.threats())
        .extracting(Threat::toString)
        .containsExactly("Seat 2 adds W for WATER", "Seat 3 adds S for RATES");
    assertThat(risk.chance(0)).isEqualTo(1);
    assertThat(risk.canNeverBeExtended()).isFalse();
  }

  @Test
  void aWordOffThePageHasEveryPlayerForARival() {
    Risk risk = of(RULES.position(2).inkwell("X").rack(ONE, "W")).risk("rate");
    assertThat(risk.threats()).extracting(Threat::seat).containsExactly(ONE);
  }

  @Test
  void aResignedPlayerIsNoThreatAndTheirLettersAreOutOfPlay() {
    Risk risk = of(rateOfSeatOne(RULES).rack(TWO, "W").resigned(TWO)).risk("rate");
    assertThat(risk.threats()).isEmpty();
    assertThat(risk.canNeverBeExtended()).isTrue();
  }

  @Test
  void reckonsTheChanceFromTheUnseenLetters() {
    Risk risk = of(rateOfSeatOne(RULES).bag("WWOOOOOOII")).risk("rate");
    assertThat(risk.dangerUnseen()).hasToString("WW");
    assertThat(risk.chance(0)).isZero();
    assertThat(risk.chance(1)).isCloseTo(0.2, within(1e-9));
    assertThat(risk.chance(2)).isCloseTo(1 - 8 / 10.0 * 7 / 9, within(1e-9));
    assertThat(risk.chance(99)).isEqualTo(1);
    assertThat(risk.describe())
        .isEqualTo("A rival needs W to steal it: a 78% chance in the next 5 draws.");
    assertThatIllegalArgumentException().isThrownBy(() -> risk.chance(-1));
    assertThat(of(rateOfSeatOne(RULES).bag("WOOOOO")).risk("rate").describe())
        .contains("an 83% chance");
  }

  @Test
  void seesALetterInTheInkwellThatCompletesARack() {
    Inkwell rules = withWords("rate", "waters").build();
    Risk risk = of(rateOfSeatOne(rules).inkwell("SX").rack(TWO, "W")).risk("rate");
    assertThat(risk.threats()).isEmpty();
    assertThat(risk.dangerInInkwell()).hasToString("S");
    assertThat(risk.chance(0)).isEqualTo(1);
  }

  @Test
  void aWordIsSafeOnlyIfNoLettersInPlayExtendItInTheWholeLexicon() {
    assertThat(of(rateOfSeatOne(RULES).bag("OI")).risk("rate").canNeverBeExtended()).isTrue();
    Risk unknown = knowing("rate", rateOfSeatOne(RULES).bag("W")).risk("rate");
    assertThat(unknown.canNeverBeExtended()).isFalse();
  }

  @Test
  void aRivalWithAFullRackCannotTakeTheLetter() {
    Supplier<InkwellPosition> table =
        () -> RULES.position(2).word(ONE, "RATE").inkwell("WX").bag("C");
    Advice full = of(table.get().rack(TWO, "BDFGHJK"));
    assertThat(full.risk("rate").dangerInInkwell()).isEmpty();
    assertThat(full.risk("rate").chance(9)).isZero();
    assertThat(full.risk("rate").describe()).endsWith("but has a full rack.");
    assertThat(full.hints()).noneMatch(hint -> hint.describe().contains("Keeps from"));
    Advice room = of(table.get().rack(TWO, "BDFGHJ"));
    assertThat(room.risk("rate").dangerInInkwell()).hasToString("W");
    assertThat(room.hints()).anyMatch(hint -> hint.describe().contains("Keeps from"));
  }

  @Test
  void seesAStealOutsideItsVocabularyAndWithholdsTheWord() {
    Risk risk = knowing("rate", rateOfSeatOne(RULES).rack(TWO, "W")).risk("rate");
    assertThat(risk.threats()).singleElement().extracting(Threat::word).isEqualTo(Optional.empty());
    assertThat(risk.describe()).isEqualTo("Seat 2 can steal it with W.");
    Risk soon = knowing("rate", rateOfSeatOne(RULES).inkwell("C")).risk("rate");
    assertThat(soon.dangerInInkwell()).hasToString("C");
  }

  @Test
  void hintsReckonWithWordsThatOnlyARivalKnows() {
    InkwellPosition race = RULES.position(2).word(TWO, "RATE").inkwell("X").rack(ONE, "C");
    assertThat(knowing("crate", race.rack(TWO, "W")).hints())
        .noneMatch(hint -> hint.describe().contains("can wait"));
    Hint only =
        knowing("water", RULES.position(2).rack(ONE, "WATER").rack(TWO, "S")).hints().get(0);
    assertThat(only.finalLead().orElseThrow()).isNegative();
    assertThat(only.describe()).doesNotContain("WATERS");
  }

  @Test
  void saysWhetherItSolvedTheGame() {
    InkwellPosition table = Games.STANDARD.position(2).rack(ONE, "RATE").rack(TWO, "WS");
    assertThat(of(table).hints().get(0).finalLead()).isPresent();
    assertThat(of(table.build().view(), Games.steps(3)).hints().get(0).finalLead()).isEmpty();
    assertThat(of(table.inkwell("Q")).hints().get(0).finalLead()).isEmpty();
  }

  @Test
  void hasNoHintsOutOfTurnAndRefusesOtherRules() {
    InkwellView view = RULES.position(2).inkwell("X").build().view();
    assertThat(Advisor.of(RULES).hints(view, TWO)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Advisor.of(Games.STANDARD).hints(view, ONE))
        .withMessageContaining("other rules");
  }

  @Test
  void risksHonourHouseRulesAndValidators() {
    Inkwell noBareS = RULES.toBuilder().validator("no-bare-s", Games.NO_BARE_S).build();
    Risk risk = of(rateOfSeatOne(noBareS).rack(TWO, "S").inkwell("SW").bag("SC")).risk("rate");
    assertThat(risk.threats()).isEmpty();
    assertThat(risk.dangerInInkwell()).hasToString("W");
    assertThat(risk.dangerUnseen()).hasToString("C");

    Inkwell rearrange = RULES.toBuilder().mustRearrange(true).build();
    assertThat(of(rateOfSeatOne(rearrange).rack(TWO, "CW")).risk("rate").threats())
        .extracting(threat -> threat.word().orElseThrow().toString())
        .containsExactly("WATER");
    Inkwell unique = RULES.toBuilder().duplicates(false).build();
    assertThat(of(rateOfSeatOne(unique).word(TWO, "WATER").rack(TWO, "W")).risk("rate").threats())
        .isEmpty();
    Inkwell shortWords = RULES.toBuilder().maxWord(4).build();
    assertThat(of(rateOfSeatOne(shortWords).bag("W")).risk("rate").canNeverBeExtended()).isTrue();
  }

  @Test
  void prefersASafeWordToABiggerOneThatCanBeStolen() {
    Inkwell rules = withWords("water", "waters", "crate").build();
    List<Hint> hints = of(rules.position(2).rack(ONE, "WATERC").rack(TWO, "S")).hints();
    assertThat(hints.get(0).move()).isEqualTo(InkwellMove.write(ONE, "CRATE"));
    assertThat(hints.get(0).describe())
        .isEqualTo("Scores 10. It can never be extended. With best play you finish 10 ahead.");
    assertThat(hints)
        .filteredOn(hint -> hint.move().equals(InkwellMove.write(ONE, "WATER")))
        .singleElement()
        .satisfies(
            water -> {
              assertThat(water.gain()).isGreaterThan(hints.get(0).gain());
              assertThat(water.describe()).isEqualTo("Scores 11. Seat 2 can make WATERS with S.");
            });
  }

  @Test
  void seesThatARivalWhoMayNotPassHasToTakeTheBait() {
    // RATE forces RATES, which falls to WATERS.
    Hint best = of(RULES.position(2).rack(ONE, "WATERC").rack(TWO, "S")).hints().get(0);
    assertThat(best.move()).isEqualTo(InkwellMove.write(ONE, "RATE"));
    assertThat(best.describe()).endsWith("With best play you finish 18 ahead.");
  }

  @Test
  void explainsStealsAndTakes() {
    InkwellPosition own = rateOfSeatOne(RULES).rack(ONE, "C").rack(TWO, "W");
    assertThat(of(own).hints().get(0).describe())
        .startsWith("Takes your own RATE from 5 to 10, before Seat 2 steals it.");
    InkwellPosition theirs = RULES.position(2).word(TWO, "RATE").inkwell("X").rack(ONE, "C");
    assertThat(of(theirs).hints().get(0).describe())
        .startsWith("Scores 12, and costs Seat 2 the 5 of RATE.");
    assertThat(of(RULES.position(2).word(TWO, "RATE").inkwell("XW")).hints().subList(0, 1))
        .extracting(Hint::describe)
        .containsExactly("Threatens to steal RATE as WATER, worth 13.");
    assertThat(of(rateOfSeatOne(RULES).inkwell("XW")).hints().get(0).describe())
        .contains("Keeps from your rivals the letter that steals RATE.");
  }

  @Test
  void saysThatAStealCanWaitOnlyIfNobodyElseCanGetThereFirst() {
    InkwellPosition table = RULES.position(2).word(TWO, "RATE").inkwell("X").rack(ONE, "C");
    assertThat(of(table).hints()).anyMatch(hint -> hint.describe().contains("RATE can wait"));
    assertThat(of(table.rack(TWO, "W")).hints())
        .noneMatch(hint -> hint.describe().contains("wait"));
  }

  @Test
  void hintsAreLegalExplainedAndBlindToTheBag() {
    InkwellState game = Games.shortDeal(Games.STANDARD, 2, 30, 3);
    Random random = new Random(3);
    for (int turn = 0; turn < 16; turn++) {
      game = Games.playAtRandom(game, random);
    }
    List<Hint> hints = of(game.view(), Games.steps(2000)).hints();
    assertThat(List.<Move>copyOf(game.legalMoves()))
        .containsAll(Lists.transform(hints, Hint::move));
    assertThat(hints).hasSizeGreaterThan(3).allMatch(hint -> hint.describe().endsWith("."));
    InkwellView reshuffled = game.view().guess(Shuffle.seeded(9)).view();
    assertThat(of(reshuffled, Games.steps(2000)).hints()).hasToString(hints.toString());
  }

  @Test
  void aFinishedGameHasNoHintsAndNoRisks() {
    Advice over = of(RULES.position(2).word(ONE, "RATE"));
    assertThat(over.hints()).isEmpty();
    assertThat(over.risk("rate").canNeverBeExtended()).isTrue();
  }
}
