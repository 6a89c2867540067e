package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class EvaluateTest {
  private static final Inkwell RULES =
      Games.withWords("rate", "tear", "water", "waters", "crate").freePass(true).build();

  private static Hint evaluate(Advisor advisor, View view, String move) {
    return advisor.evaluate(view, view.parseMove(ONE, move));
  }

  private static void assertHintsAgreeWithEvaluate(Advisor advisor, View view, List<Hint> hints) {
    assertThat(hints).isSortedAccordingTo(Comparator.comparingInt(Hint::value).reversed());
    for (Hint hint :
        List.of(hints.get(0), hints.get(hints.size() / 2), hints.get(hints.size() - 1))) {
      assertThat(advisor.evaluate(view, hint.move()).toData()).isEqualTo(hint.toData());
    }
  }

  @Test
  void hintsAreInOrderOfValueAndAgreeWithEvaluateUnderAnyRules() {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed * 7919L);
      Inkwell rules = Games.houseRules(random);
      Advisor advisor = Advisor.of(rules, steps(seed % 4 * 60));
      InkwellState game = Games.shortDeal(rules, 1 + seed % 3, 24, seed);
      for (int turn = 0; !game.isOver(); turn++, game = Games.playAtRandom(game, random)) {
        if (turn % 4 == 3) {
          assertHintsAgreeWithEvaluate(
              advisor, game.view(), advisor.hints(game.view(), game.turn()));
        }
      }
    }
  }

  @Test
  void theyAgreeInAnyOtherGameToo() {
    Rules rules = Grab.GAME.builder().lexicon(Games.SMALL).build();
    GameState game = rules.deal(2, Shuffle.exactly(rules.tiles().parse("SXCATERZO")));
    for (int flip = 0; flip < 4; flip++) {
      game = game.play(new Grab.Play(flip % 2 == 0 ? ONE : TWO, "flip"));
    }
    Advisor advisor = Advisor.of(rules, steps(300));
    List<Hint> hints = advisor.hints(game.viewFor(ONE), ONE);
    assertThat(hints).hasSizeGreaterThan(5);
    assertHintsAgreeWithEvaluate(advisor, game.viewFor(ONE), hints);
  }

  @Test
  void judgesAnAnagramThatTheHintsMerged() {
    View view = RULES.position(2).rack(ONE, "RATE").inkwell("XO").bag("II").build().view();
    Advisor advisor = Advisor.of(RULES, steps(500));
    assertThat(advisor.hints(view, ONE)).noneMatch(hint -> hint.toString().contains("TEAR"));
    Hint tear = advisor.evaluate(view, InkwellMove.write(ONE, "tear"));
    assertThat(view.formatMove(tear.move())).isEqualTo("write TEAR");
    assertThat(tear.value()).isEqualTo(evaluate(advisor, view, "write RATE").value());
  }

  @Test
  void judgesMovesThatNoHintWouldName() {
    Vocabulary rate = Vocabulary.of(WordList.of(Alphabet.english(), List.of("rate")));
    Advisor advisor = Advisor.of(RULES, steps(500).withVocabulary(rate));
    View view =
        RULES.position(2).word(TWO, "RATE").rack(ONE, "C").inkwell("X").bag("II").build().view();
    Hint best = advisor.hints(view, ONE).get(0);
    Hint steal = evaluate(advisor, view, "steal RATE CRATE");
    assertThat(steal.gain()).isEqualTo(18);
    assertThat(steal.value()).isGreaterThan(best.value() + 15);
    assertThat(evaluate(advisor, view, "pass").describe()).startsWith("Lets the turn go by");
    assertThat(evaluate(advisor, view, "resign").value()).isLessThan(best.value() - 1000);
  }

  @Test
  void refusesWhatIsNotALegalMove() {
    View view = RULES.position(2).inkwell("X").build().view();
    Advisor advisor = Advisor.of(RULES);
    for (Move move : List.of(InkwellMove.write(ONE, "RATE"), InkwellMove.take(TWO, "X"))) {
      assertThatExceptionOfType(IllegalMoveException.class)
          .isThrownBy(() -> advisor.evaluate(view, move));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> advisor.evaluate(view, Ruling.stop()))
        .withMessageContaining("ruling");
  }

  @Test
  void everyTakeThatRanksAboveAStealSaysWhyItCanWait() {
    Set<String> reasons = new TreeSet<>();
    Advisor advisor = Advisor.of(Games.STANDARD, steps(150));
    for (int seed = 0; seed < 4; seed++) {
      InkwellState game = Games.shortDeal(Games.STANDARD, 2, 50, seed);
      for (Random random = new Random(seed);
          !game.isOver();
          game = Games.playAtRandom(game, random)) {
        List<Hint> hints = advisor.hints(game.view(), game.turn());
        InkwellState now = game;
        Hint steal =
            hints.stream()
                .filter(
                    hint ->
                        hint.move() instanceof InkwellMove.Steal move
                            && !now.view().page().get(move.wordId()).owner().equals(move.seat()))
                .max(Comparator.comparingInt(Hint::gain))
                .orElse(hints.get(0));
        for (Hint above : hints.subList(0, hints.indexOf(steal))) {
          if (above.move() instanceof InkwellMove.Take) {
            Phrase last = Iterables.getLast(above.reasons());
            assertThat(last.toString()).contains("can wait: ");
            reasons.add(last.key());
          }
        }
      }
    }
    assertThat(reasons).hasSize(4);
  }

  @Test
  void aTakeTwoLayIsWorthWhatItAddsToTheLead() {
    TakeTwo rules = Fixtures.withWords(TileSet.english(), "AT", "CAT").build();
    View view = rules.position(1).hand(ONE, "CAT").build().view();
    Advisor advisor = Advisor.of(rules, steps(1000));
    assertThat(advisor.hints(view, ONE).get(0).value()).isEqualTo(10);
    assertThat(evaluate(advisor, view, "lay 0,0 AT").value()).isEqualTo(4);
    assertThat(evaluate(advisor, view, "lay 0,0 TA").describe())
        .isEqualTo("Leaves your lead as it is.");
    assertThat(evaluate(advisor, view, "stuck").value()).isZero();
  }
}
