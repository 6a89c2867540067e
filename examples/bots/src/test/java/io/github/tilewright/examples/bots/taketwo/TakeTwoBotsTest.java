package io.github.tilewright.examples.bots.taketwo;

import static io.github.tilewright.examples.bots.taketwo.Fixtures.AMPLE;
import static io.github.tilewright.examples.bots.taketwo.Fixtures.COMMON;
import static io.github.tilewright.examples.bots.taketwo.Fixtures.STANDARD;
import static io.github.tilewright.examples.bots.taketwo.Fixtures.refusing;
import static io.github.tilewright.examples.bots.taketwo.Fixtures.whileInterrupted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.scoring.Scorer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TakeTwoBotsTest {
  private static final Budget BRIEF = Budget.steps(400);
  private static final Seat FIRST = Seat.of(1);

  static Stream<TakeTwo> houses() {
    return Stream.of(
            TakeTwo.builder(),
            TakeTwo.builder().minWord(5).checkOnCall(true).drawSize(5),
            TakeTwo.builder().dealSize(2).drawSize(1).minWord(3),
            TakeTwo.builder().dealSize(25).keepBest(true),
            TakeTwo.builder().drawSize(10).scorer("inkwell", Scorer.inkwell()),
            TakeTwo.builder().drawSize(10).validator("long", refusing(Fixtures::hasShortWord)),
            TakeTwo.builder().drawSize(10).validator("quiet", refusing(TakeTwoProposal::isCall)),
            TakeTwo.builder().drawSize(10).validator("never", refusing(proposal -> true)))
        .map(TakeTwo.Builder::build);
  }

  @ParameterizedTest
  @MethodSource("houses")
  void everyGameEndsWithOnlyKnownWordsLaid(TakeTwo rules) {
    TakeTwoView end = play(rules, TakeTwoBots.names(), BRIEF, 1);
    for (Seat seat : end.seats()) {
      assertThat(end.grid(seat).check(COMMON.words(), rules.minWord())).isEmpty();
    }
  }

  @Test
  void aSeedGivesOneGame() {
    TakeTwo rules = TakeTwo.builder().drawSize(10).build();
    assertThat(play(rules, TakeTwoBots.names(), BRIEF, 2))
        .isEqualTo(play(rules, TakeTwoBots.names(), BRIEF, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lookahead", "expert"})
  void playingForScoreBeatsGreed(String name) {
    TakeTwo rules = TakeTwo.builder().dealSize(30).drawSize(10).build();
    Budget budget = Budget.steps(4000);
    int greedy = play(rules, List.of("greedy", "greedy"), budget, 3).score(FIRST).total();
    assertThat(play(rules, List.of(name, "greedy"), budget, 3).score(FIRST).total())
        .isGreaterThan(greedy + 10);
  }

  @Test
  void makesOneMoveAtATimeAndNamesTheDraws() {
    Bot bot = TakeTwoBots.named("greedy", COMMON, AMPLE, 1);
    TakeTwoState game =
        STANDARD.position(2).hand(FIRST, "CAT").hand(Seat.of(2), "DOG").bag("QVEE").build();
    Move lay = bot.choose(game.view(), FIRST).orElseThrow();
    assertThat(lay).isInstanceOf(TakeTwoMove.Lay.class);
    assertThat(bot.choose(game.view(), FIRST))
        .as("a move that was lost is made again")
        .contains(lay);
    game = game.play(lay);
    assertThat(bot.choose(game.view(), FIRST)).contains(TakeTwoMove.call(FIRST, 0));
    game = game.play(TakeTwoMove.call(FIRST));
    Move next = bot.choose(game.view(), FIRST).orElseThrow();
    game = next instanceof TakeTwoMove.Lay ? game.play(next) : game;
    assertThat(bot.choose(game.view(), FIRST)).contains(TakeTwoMove.stuck(FIRST, 1));
    assertThat(bot.choose(game.play(TakeTwoMove.stuck(FIRST)).view(), FIRST)).isEmpty();
  }

  @Test
  void keepsTheBestPieceOfAGridThatItTakesOver() {
    TakeTwoState game =
        STANDARD
            .position(1)
            .hand(FIRST, "ATZOO")
            .grid(FIRST, Crossword.parse("AT..ZOO"))
            .build()
            .play(TakeTwoMove.stuck(FIRST));
    assertThat(TakeTwoBots.named("beginner", COMMON, BRIEF, 1).choose(game.view(), FIRST))
        .contains(TakeTwoMove.keep(FIRST, new Cell(0, 4)));
  }

  @Test
  void hasALegalMoveWhenInterrupted() {
    TakeTwoView view = STANDARD.position(1).hand(FIRST, "CAT").build().view();
    Bot bot = TakeTwoBots.named("expert", COMMON, AMPLE, 1);
    assertThat(view.check(whileInterrupted(() -> bot.choose(view, FIRST)).orElseThrow())).isEmpty();
  }

  @Test
  void listsTheNamesForOneItLacks() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TakeTwoBots.named("wizard", COMMON, BRIEF, 1))
        .withMessageContaining("beginner, greedy, lookahead, expert");
  }

  /** Asks the seats in turn. An illegal move throws. */
  private static TakeTwoView play(TakeTwo rules, List<String> names, Budget budget, long seed) {
    List<Bot> bots =
        names.stream().map(name -> TakeTwoBots.named(name, COMMON, budget, seed)).toList();
    TakeTwoState game = rules.deal(bots.size(), Shuffle.seeded(seed));
    for (int turn = 0; !game.view().isOver(); turn++) {
      assertThat(turn).as("turns").isLessThan(1000);
      int index = turn % bots.size();
      game = bots.get(index).choose(game.view(), Seat.of(index + 1)).map(game::play).orElse(game);
    }
    assertThat(bots.get(0).choose(game.view(), FIRST)).isEmpty();
    return game.view();
  }
}
