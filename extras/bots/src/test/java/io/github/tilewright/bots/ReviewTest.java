package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.tilewright.bots.internal.StealChains;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PhrasedEvent;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final Inkwell FREE =
      Games.withWords("tea", "rate", "tear", "water", "crate").freePass(true).build();

  /** Each line is a seat's number and a move. */
  private static GameRecord<GameState> record(GameState start, String... lines) {
    GameRecord<GameState> record = GameRecord.of(start);
    for (String line : lines) {
      record =
          record.play(record.state().parseMove(Seat.of(line.charAt(0) - '0'), line.substring(2)));
    }
    return record;
  }

  private static Review review(GameRecord<?> record) {
    return Advisor.of(record.start().rules(), steps(1600)).review(record);
  }

  private static GameRecord<GameState> missedSteal() {
    return record(FREE.position(2).word(TWO, "RATE").rack(ONE, "W").build(), "1 pass", "2 pass");
  }

  @Test
  void aPassThatMissesTheLastStealLosesExactly19() throws JsonProcessingException {
    Review review = review(missedSteal());
    DataTest.assertJson(
        review.moves().get(0),
        """
        {"index": 0, "seat": 1, "move": "pass", "best": "steal RATE WATER", "loss": 19,
         "grade": "blunder", "exact": true, "scores": [-1, 5],
         "summary": {"type": "review-move", "grade": {"type": "grade-blunder"},
                     "best": "steal RATE WATER", "points": 19}}
        """);
    DataTest.assertJson(
        review.toData().get("meanLosses"),
        """
        [{"seat": 1, "loss": 19.0}, {"seat": 2, "loss": 0.0}]
        """);
    assertThat(review.toData()).containsEntry("turningPoint", 0).containsEntry("complete", true);
    assertThat(review.moves().get(1).bestText()).contains("pass");
    assertThat(review.moves())
        .extracting(ReviewedMove::describe)
        .containsExactly("Blunder: steal RATE WATER was 19 points better.", "The best move.");
    assertThat(review.describe())
        .isEqualTo(
            "Seat 1 lost 19.0 points a move on average. Seat 2 lost 0.0 points a move on average."
                + " The turning point was move 1: Seat 1 played \"pass\", and \"steal RATE WATER\" was 19"
                + " points better.");
    assertThat(review.describe(Wording.of(Locale.GERMAN).withNames(seat -> "Ann")))
        .startsWith("Ann verlor im Schnitt 19,0 Punkte pro Zug.");
  }

  @Test
  void aWinnersMistakeIsNoTurningPoint() {
    GameState start = FREE.position(2).word(ONE, "WATER").word(TWO, "RATE").rack(ONE, "C").build();
    Review review = review(record(start, "1 pass", "2 pass"));
    assertThat(review.moves().get(0).loss()).isPositive();
    assertThat(review.turningPoint()).isEmpty();
  }

  @Test
  void gradesRunFromBestToBlunder() {
    assertThat(IntStream.of(0, 1, 3, 4, 7, 8, 14, 15).mapToObj(Grade::of).toList())
        .hasToString("[best, good, good, inaccuracy, inaccuracy, mistake, mistake, blunder]");
  }

  @Test
  void followsEachWordThroughItsStealsEvenIfTwoAreSpelledAlike() {
    GameState start = FREE.position(2).word(ONE, "RATE").rack(ONE, "TEAW").rack(TWO, "RC").build();
    GameRecord<GameState> record =
        record(
            start, "1 write TEA", "2 steal TEA RATE", "1 steal RATE/2 WATER", "2 steal RATE CRATE");
    assertThat(review(record).chains())
        .containsExactly(List.of("TEA", "RATE", "WATER"), List.of("RATE", "CRATE"));
  }

  @Test
  void mergedWordsHaveAChainEach() {
    StealChains chains = new StealChains();
    Phrase stolen = Phrase.of("word-stolen", "");
    chains.add(PhrasedEvent.of(stolen.with("old", "AT").with("word", "ACT")));
    chains.add(
        PhrasedEvent.of(stolen.with("oldWords", List.of("ACT", "RED")).with("word", "TRACED")));
    assertThat(chains.all())
        .containsExactly(List.of("AT", "ACT", "TRACED"), List.of("RED", "TRACED"));
  }

  @Test
  void leavesRulingsAndResignationsUngraded() {
    GameRecord<GameState> record =
        record(FREE.position(4).inkwell("EA").build(), "1 take E", "2 resign")
            .play(Ruling.forfeit(Seat.of(3), "time"))
            .play(Ruling.draw());
    Review review = review(record);
    assertThat(review.moves())
        .extracting(move -> move.text() + " " + move.grade().isPresent())
        .containsExactly(
            "take E true", "resign false", "host forfeit 3 time false", "host draw false");
    assertThat(review.meanLoss(TWO)).isEmpty();
    assertThat(review.moves().get(3).toData()).doesNotContainKeys("best", "grade");
  }

  @Test
  void usesOnlyWhatThePlayerCouldSee() {
    GameState start = Games.shortDeal(Games.STANDARD, 2, 30, 5);
    GameRecord<GameState> record = playOut(start, Level.GREEDY, Level.GREEDY, 0);
    Review whole = review(record.upTo(10));
    for (int i = 7; i < 10; i++) {
      GameState otherBag = record.upTo(i).state().view().guess(Shuffle.seeded(i));
      ReviewedMove alone =
          review(GameRecord.of(otherBag).play(record.moves().get(i))).moves().get(0);
      assertThat(alone).hasToString(whole.moves().get(i).toString());
    }
    assertThat(whole.moves().subList(7, 10)).anyMatch(move -> move.loss() > 0);
  }

  private static GameRecord<GameState> playOut(
      GameState start, Level first, Level second, int seed) {
    GameRecord<GameState> record = GameRecord.of(start);
    while (!record.state().isOver()) {
      Seat seat = record.state().waitingOn().get(0);
      Bot bot =
          Bots.of(start.rules(), seat.equals(ONE) ? first : second, steps(300).withSeed(seed));
      record = record.play(bot.choose(record.state().view(), seat).orElseThrow());
    }
    return record;
  }

  @Test
  void strongerBotsLoseLess() {
    double[] losses = new double[4];
    for (int game = 0; game < 8; game++) {
      Level first = Level.values()[game % 4];
      Level second = Level.values()[(game + 1 + game / 4) % 4];
      GameState start = Games.shortDeal(Games.STANDARD, 2, 36, game);
      Review review = review(playOut(start, first, second, 100 + game));
      losses[first.ordinal()] += review.meanLoss(ONE).orElseThrow();
      losses[second.ordinal()] += review.meanLoss(TWO).orElseThrow();
    }
    assertThat(losses[Level.EXPERT.ordinal()]).isLessThan(losses[Level.LOOKAHEAD.ordinal()]);
    assertThat(losses[Level.LOOKAHEAD.ordinal()])
        .isLessThan(losses[Level.GREEDY.ordinal()])
        .isLessThan(losses[Level.BEGINNER.ordinal()]);
  }

  @Test
  void reportsProgressAndStopsWhenInterrupted() {
    List<ReviewedMove> told = new ArrayList<>();
    Review review =
        Advisor.of(FREE)
            .review(
                missedSteal(),
                move -> {
                  told.add(move);
                  Thread.currentThread().interrupt();
                });
    assertThat(Thread.interrupted()).isTrue();
    assertThat(review.isComplete()).isFalse();
    assertThat(review.moves()).isEqualTo(told).hasSize(1);
    assertThat(review.describe()).endsWith("The review was stopped before the end.");
  }

  @Test
  void reviewsAnyGameThatListsItsMoves() {
    WordList words = WordList.of(Alphabet.english(), List.of("at", "cart"));
    Rules rules = Sealed.GAME.builder().lexicon(words).build();
    GameState start = rules.deal(2, Shuffle.exactly(rules.tiles().parse("CARTIIIO")));
    Review review = review(record(start, "2 pass", "1 play down A-T"));
    assertThat(review.moves())
        .extracting(ReviewedMove::describe)
        .containsExactly("The best move.", "Good: play down C-A-R-T was 2 points better.");
  }

  @Test
  void setsEachTakeTwoGridBesideTheBestForItsTiles() {
    TakeTwo rules = Fixtures.withWords(TileSet.english(), "AT", "CAT", "DOG").build();
    GameState start =
        rules
            .position(2)
            .hand(ONE, "CAT")
            .hand(TWO, "DOG")
            .grid(TWO, Crossword.parse("DOG"))
            .build();
    Review review = review(record(start, "1 lay 0,0 AT", "1 stuck", "2 stuck"));
    assertThat(review.moves()).hasSize(3).allMatch(move -> move.grade().isEmpty());
    assertThat(review.grids()).extracting(ReviewedGrid::loss).containsExactly(6, 0);
    assertThat(review.grids().get(0).grid()).isEqualTo(Crossword.parse("AT"));
    assertThat(review.describe())
        .isEqualTo(
            "Seat 1 scored -1, and the same tiles can score 5."
                + " Seat 2 scored 5, and no better grid was found.");
    assertThat(review(GameRecord.of(rules.deal(2)).play(Move.resign(ONE))).grids()).isEmpty();
  }

  @Test
  void refusesAGameUnderOtherRules() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Advisor.of(Games.STANDARD).review(missedSteal()))
        .withMessageContaining("other rules");
  }
}
