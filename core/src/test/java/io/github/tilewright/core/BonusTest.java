package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Score;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Points that see the whole table. */
class BonusTest {
  private static final Bonus BEHIND =
      (view, seat) ->
          view.seats().stream().anyMatch(by -> view.score(by).total() > view.score(seat).total())
              ? List.of(new Score.Item("behind", 5))
              : List.of();
  private static final Bonus.For<TakeTwoView> OUT_FIRST =
      (view, seat) ->
          view.finisher().equals(Optional.of(seat))
              ? List.of(new Score.Item("out", 50))
              : List.of();

  @Test
  void aBonusIsALineOfTheScoreAndDecidesTheWinner() {
    Inkwell rules = Inkwell.builder().lexicon(WORDS).bonus("Behind", BEHIND).build();
    InkwellState game = rules.position(2).inkwell("E").turn(TWO).word(ONE, "RATE").build();

    assertThat(game.score(TWO)).hasToString("5 [behind: behind 5]");
    assertThat(game.score(TWO).lines().get(0).isBonus()).isTrue();
    assertThat(game.score(ONE)).hasToString("5 [RATE: letters 4, length 1]");
    InkwellState close = rules.position(2).inkwell("Q").turn(TWO).word(ONE, "TEA").build();
    assertThat(story(attempt(close, "2 take Q"))).isEqualTo("Seat 2 took Q. Seat 2 won");
  }

  @Test
  void recordsNameTheirBonusesAndNeedThem() {
    Rules rules = Rules.builder("inkwell").lexicon(WORDS).bonus("behind", BEHIND).build();
    GameState game = rules.deal(2, Shuffle.seeded(1));
    String text = game.snapshot();

    assertThat(text).contains("\nbonus behind\n");
    assertThat(READER.withBonus("BEHIND", BEHIND).parse(text).record().state()).isEqualTo(game);
    assertThat(rules).isNotEqualTo(Inkwell.builder().lexicon(WORDS).build());
    assertUnreadable(() -> READER.parse(text), "needs the bonus \"behind\", which was not given");
    assertUnreadable(
        () -> Inkwell.builder().lexicon(WORDS).build().restore(text),
        "the bonus here is \"[behind]\", but these rules have []");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules.toBuilder().bonus("Behind", BEHIND))
        .withMessage("there is already a bonus named Behind");
  }

  @Test
  void withABonusTakeTwoSaysWhoWentOut() {
    TakeTwo rules = TakeTwo.builder().lexicon(WORDS).bonus("out", OUT_FIRST).build();
    TakeTwoState start = rules.position(2).hand(ONE, "CAT").hand(TWO, "Q").build();
    GameState called = played(start, "1 lay CAT; 1 call");
    GameState stuck = played(start, "1 lay CAT; 1 stuck; 2 stuck");

    assertThat(totals(called)).containsExactly(55, -10);
    assertThat(called.snapshot()).contains("\nfinisher 1\n");
    assertThat(rules.restore(called.snapshot())).isEqualTo(called);
    assertThat(totals(stuck)).containsExactly(5, -10);
    assertThat(takeTwo("hand 1 CAT; 1 lay CAT; 1 call").view().finisher()).isEmpty();
  }

  @Test
  void theBestPieceIsChosenWithoutBonuses() {
    TakeTwo rules =
        TakeTwo.builder()
            .lexicon(word -> true)
            .keepBest(true)
            .bonus(
                "small",
                (view, seat) ->
                    List.of(
                        new Score.Item(
                            "size", -99 * view.ending(seat).get().counted().get().size())))
            .build();
    GameState end = played(rules.position(1).hand(ONE, "ATZOO").build(), "1 lay AT.ZOO; 1 stuck");

    assertThat(end.score(ONE))
        .hasToString("-287 [ZOO: letters 12, A T: unused -2, small: size -297]");
  }
}
