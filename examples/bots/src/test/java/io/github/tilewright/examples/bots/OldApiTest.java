package io.github.tilewright.examples.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.inkwell.Analysis;
import io.github.tilewright.examples.bots.inkwell.Decision;
import io.github.tilewright.examples.bots.inkwell.Expert;
import io.github.tilewright.examples.bots.inkwell.Hint;
import io.github.tilewright.examples.bots.inkwell.InkwellBots;
import io.github.tilewright.examples.bots.inkwell.Risk;
import io.github.tilewright.examples.bots.taketwo.Optimiser;
import io.github.tilewright.examples.bots.taketwo.ScoredLayout;
import io.github.tilewright.examples.bots.taketwo.Solution;
import io.github.tilewright.examples.bots.taketwo.Solver;
import io.github.tilewright.examples.bots.taketwo.TakeTwoBots;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What 1.0.0's manual showed, with the answers that it gave. */
@SuppressWarnings("deprecation")
class OldApiTest {
  private static final Seat ONE = Seat.of(1);
  private static final Seat TWO = Seat.of(2);
  private static final Inkwell INKWELL = Inkwell.standard();
  private static final TakeTwo TAKE_TWO = TakeTwo.standard();
  private static final Vocabulary WORDS = Vocabulary.of(INKWELL);
  private static final Budget AMPLE = Budget.steps(100_000);

  @Test
  void everyNamedBotFinishesAGame() {
    Shuffle few = all -> Shuffle.seeded(7).arrange(all).subList(0, 15);
    Budget brief = Budget.steps(50);
    assertThat(TakeTwoBots.names()).hasSize(4).isEqualTo(InkwellBots.names());
    for (String name : InkwellBots.names()) {
      assertScores(INKWELL.deal(1, few), InkwellBots.named(name, WORDS, brief, 1));
      assertScores(TAKE_TWO.deal(1, few), TakeTwoBots.named(name, WORDS, brief, 1));
    }
  }

  private static void assertScores(GameState start, Bot bot) {
    GameState game = start;
    while (!game.isOver()) {
      game = game.play(bot.choose(game.view(), ONE).orElseThrow());
    }
    assertThat(game.score(ONE).lines()).anyMatch(line -> line.isWord());
  }

  @Test
  void unknownNamesAreRefusedWithTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> InkwellBots.named("wizard", WORDS, AMPLE, 1))
        .withMessage("the Inkwell bots are beginner, greedy, lookahead, expert");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TakeTwoBots.named("wizard", WORDS, AMPLE, 1))
        .withMessage("the Take Two bots are beginner, greedy, lookahead, expert");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Vocabulary.named("huge", INKWELL))
        .withMessage("the vocabularies are full, common and beginner");
  }

  @Test
  void vocabulariesAndMeters() {
    WordList own = WordList.of(Alphabet.english(), List.of("cat", "dick", "zzzzzq"));
    assertThat(Vocabulary.of(INKWELL, own).words()).map(Object::toString).containsExactly("CAT");
    assertThat(Vocabulary.isOffensive(Alphabet.english().word("dick"))).isTrue();
    Budget.Meter meter = Budget.steps(1).start();
    assertThat(List.of(meter.step(), meter.step(), meter.isExhausted()))
        .containsExactly(true, false, true);
    assertThat(meter.used()).isEqualTo(1);
  }

  @Test
  void hintsAndRisks() {
    InkwellView view =
        INKWELL
            .position(2)
            .word(TWO, "JUMP")
            .word(ONE, "VEX")
            .rack(ONE, "Y")
            .rack(TWO, "S")
            .inkwell("OOI")
            .bag("EEAAIIOOUU")
            .build()
            .view();
    Analysis analysis = Analysis.of(view, WORDS);
    assertThat(analysis.hints(2))
        .extracting(Hint::reason)
        .containsExactly(
            "Scores 24, and costs Seat 2 the 16 of JUMP. It can never be extended.",
            "Adds to your rack for a later word.");
    Risk vex = analysis.risk("VEX");
    assertThat(vex)
        .hasToString("VEX: A rival needs E to steal it: a 78% chance in the next 5 draws.");
    assertThat(analysis.risk(view.page().get(0)).threats())
        .map(Object::toString)
        .containsExactly("Seat 1 can make JUMPY with Y");
  }

  @Test
  void theExpertSolvesAnEnding() {
    InkwellView ending = INKWELL.position(2).rack(ONE, "RATEC").rack(TWO, "WS").build().view();
    Decision decision = new Expert(WORDS, AMPLE, 0).decide(ending);
    assertThat(decision.finalLead()).hasValue(19);
  }

  @Test
  void theSolverAndTheOptimiser() {
    Solution next =
        Solver.of(TAKE_TWO, WORDS)
            .extend(TAKE_TWO.tiles().parse("QUICK"), Crossword.parse("QUIC"), AMPLE, 1);
    assertThat(next.status()).isEqualTo(Solution.Status.SOLVED);
    assertThat(next.hint())
        .isEqualTo("Make QUICK across from 0,0. Then all your tiles fit: call \"Take two!\"");
    List<ScoredLayout> progress = new ArrayList<>();
    ScoredLayout best =
        Optimiser.of(TAKE_TWO, WORDS)
            .optimise(TAKE_TWO.tiles().parse("CAT"), AMPLE, 1, progress::add);
    assertThat(best.toString()).startsWith("5 of 10: ");
    assertThat(best.isProvedBest()).isTrue();
    assertThat(progress).isNotEmpty();
  }
}
