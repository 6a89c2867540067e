package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.taketwo.Fixtures.COMMON;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.STANDARD;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.refusing;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.steps;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.whileInterrupted;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.internal.taketwo.Fixtures;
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
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Scorer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class TakeTwoBotsTest {
  private static final int BRIEF = 400;
  private static final List<Level> ALL = List.of(Level.values());
  private static final Seat FIRST = Seat.of(1);

  static Stream<TakeTwo> houses() {
    return Stream.of(
            TakeTwo.builder(),
            TakeTwo.builder().minWord(5).checkOnCall(true).drawSize(5),
            TakeTwo.builder().dealSize(2).drawSize(1).minWord(3),
            TakeTwo.builder().dealSize(10).minWord(4).dumpSize(3).checkOnCall(true).firstOut(true),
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
    TakeTwoView end = play(rules, ALL, BRIEF, 1);
    for (Seat seat : end.seats()) {
      assertThat(end.grid(seat).check(WordList.load("english-common-1"), rules.minWord()))
          .isEmpty();
    }
  }

  @Test
  void aSeedGivesOneGame() {
    TakeTwo rules = TakeTwo.builder().drawSize(10).build();
    assertThat(play(rules, ALL, BRIEF, 2)).isEqualTo(play(rules, ALL, BRIEF, 2));
  }

  @ParameterizedTest
  @EnumSource(names = {"LOOKAHEAD", "EXPERT"})
  void playingForScoreBeatsGreed(Level level) {
    TakeTwo rules = TakeTwo.builder().dealSize(30).drawSize(10).build();
    int greedy = play(rules, List.of(Level.GREEDY, Level.GREEDY), 4000, 3).score(FIRST).total();
    assertThat(play(rules, List.of(level, Level.GREEDY), 4000, 3).score(FIRST).total())
        .isGreaterThan(greedy + 10);
  }

  @Test
  void makesOneMoveAtATimeAndNamesTheDraws() {
    Bot bot = Bots.of(STANDARD, Level.GREEDY, COMMON);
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
    assertThat(Bots.of(STANDARD, Level.BEGINNER, COMMON).choose(game.view(), FIRST))
        .contains(TakeTwoMove.keep(FIRST, new Cell(0, 4)));
  }

  @Test
  void hasALegalMoveWhenInterrupted() {
    TakeTwoView view = STANDARD.position(1).hand(FIRST, "CAT").build().view();
    Bot bot = Bots.of(STANDARD, Level.EXPERT, COMMON);
    assertThat(view.check(whileInterrupted(() -> bot.choose(view, FIRST)).orElseThrow())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void dumpsATileThatItCannotPlaceWhileTheBagAllows(Level level) {
    TakeTwo rules = TakeTwo.builder().dumpSize(3).build();
    for (String bag : List.of("EEE", "EE")) {
      TakeTwoState game = rules.position(1).hand(FIRST, "CANQ").bag(bag).build();
      Bot bot = Bots.of(rules, level, COMMON.withSteps(BRIEF));
      game = game.play(bot.choose(game.view(), FIRST).orElseThrow());
      Move next = bot.choose(game.view(), FIRST).orElseThrow();
      assertThat(game.view().formatMove(next)).isEqualTo(bag.length() == 3 ? "dump Q" : "stuck 0");
      Hint hint = Advisor.of(rules, COMMON).hints(game.view(), FIRST).get(0);
      assertThat(hint.move()).isEqualTo(next);
      assertThat(hint.describe().endsWith("Dump Q for 3 new tiles.")).isEqualTo(bag.length() == 3);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LOOKAHEAD", "EXPERT"})
  void racesWhenTheFirstOutWins(Level level) {
    for (boolean firstOut : List.of(true, false)) {
      TakeTwo rules = TakeTwo.builder().checkOnCall(true).firstOut(firstOut).build();
      TakeTwoView view =
          rules
              .position(2)
              .hand(FIRST, "HOUSEBAT")
              .grid(FIRST, Crossword.parse("HOUSE/A/T"))
              .hand(Seat.of(2), "ZAX")
              .build()
              .view();
      TakeTwoState game = view.guess(Shuffle.seeded(0));
      game = game.play(Bots.of(rules, Level.GREEDY, COMMON).choose(view, FIRST).orElseThrow());
      Move move =
          Bots.of(rules, level, COMMON.withSteps(2000)).choose(game.view(), FIRST).orElseThrow();
      assertThat(move).isInstanceOf(firstOut ? TakeTwoMove.Call.class : TakeTwoMove.Lay.class);
    }
  }

  @Test
  void hintsLeadFromTheDealToTheEnd() {
    TakeTwo rules = TakeTwo.builder().drawSize(10).build();
    Advisor advisor = Advisor.of(rules, steps(BRIEF));
    TakeTwoState game = rules.deal(1, Shuffle.seeded(4));
    Set<Class<?>> kinds = new HashSet<>();
    while (!game.isOver()) {
      Hint hint = advisor.hints(game.view(), FIRST).get(0);
      TakeTwoState next = game.play(hint.move());
      if (hint.move() instanceof TakeTwoMove.Lay) {
        assertThat(hint.gain()).isEqualTo(next.score(FIRST).total() - game.score(FIRST).total());
      }
      assertThat(hint.describe().contains("call \"Take two!\""))
          .isEqualTo(!(hint.move() instanceof TakeTwoMove.Ready) && isAllLaid(game, hint.move()));
      kinds.add(hint.move().getClass());
      game = next;
    }
    assertThat(kinds)
        .contains(TakeTwoMove.Ready.class, TakeTwoMove.Lay.class, TakeTwoMove.Call.class);
    assertThat(advisor.hints(game.view(), FIRST)).isEmpty();
  }

  private static boolean isAllLaid(TakeTwoState game, Move move) {
    TakeTwoState laid = move instanceof TakeTwoMove.Lay ? game.play(move) : game;
    return laid.view().unplaced(FIRST).isEmpty();
  }

  /** Asks the seats in turn. An illegal move throws. */
  private static TakeTwoView play(TakeTwo rules, List<Level> levels, int steps, long seed) {
    List<Bot> bots =
        levels.stream()
            .map(level -> Bots.of(rules, level, COMMON.withSteps(steps).withSeed(seed)))
            .toList();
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
