package io.github.tilewright.bots;

import static io.github.tilewright.bots.Vocabulary.FULL;
import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.STANDARD;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.bot;
import static io.github.tilewright.bots.internal.inkwell.Games.choice;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static io.github.tilewright.bots.internal.inkwell.Games.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InkwellBotsTest {
  private static final String RUDE =
      WordList.load("english-offensive-1").matching("????").get(0).toString();

  private static final Vocabulary NOTHING =
      Vocabulary.of(WordList.of(Alphabet.english(), List.of()));

  @ParameterizedTest
  @EnumSource
  void keepsToItsVocabularyUntilItMayNotPass(Level level) {
    Inkwell rules = withWords("cat").build();
    Bot bot = bot(rules, level, NOTHING);
    assertThat(choice(bot, rules.position(2).rack(ONE, "ACT").inkwell("Q").build()))
        .isEqualTo(InkwellMove.take(ONE, "Q"));
    assertThat(choice(bot, rules.position(2).rack(ONE, "ACT").build()))
        .isEqualTo(InkwellMove.write(ONE, "CAT"));
    Inkwell free = rules.toBuilder().freePass(true).build();
    assertThat(choice(bot, free.position(2).rack(ONE, "ACT").build()))
        .isEqualTo(InkwellMove.pass(ONE));
  }

  @ParameterizedTest
  @EnumSource
  void playsAnOffensiveWordOnlyIfNothingElseIsLegal(Level level) {
    String mild = RUDE.substring(1);
    Inkwell choice = withWords(RUDE, mild).build();
    assertThat(choice(bot(choice, level, NOTHING), choice.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.write(ONE, mild));
    Inkwell forced = withWords(RUDE).build();
    Bot bot = bot(forced, level, FULL);
    assertThat(choice(bot, forced.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.write(ONE, RUDE));
    Inkwell free = withWords(RUDE).freePass(true).build();
    assertThat(choice(bot, free.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.pass(ONE));
  }

  @ParameterizedTest
  @EnumSource
  void isLegalEvenInAGameWithOtherRules(Level level) {
    InkwellState game = withWords("cat").build().position(2).rack(ONE, "ACTIONS").build();
    assertThat(choice(bot(STANDARD, level, FULL), game)).isEqualTo(InkwellMove.write(ONE, "CAT"));
  }

  @ParameterizedTest
  @EnumSource
  void playsInAnAlphabetWithLettersOfTwoCharacters(Level level) {
    TileSet tiles =
        TileSet.builder("digraphs")
            .letter("A", 8, 1)
            .letter("CH", 4, 5)
            .letter("O", 8, 1)
            .letter("S", 4, 1)
            .build();
    WordList words =
        WordList.of(tiles.alphabet(), List.of("chao", "chaos", "ocho", "ochos", "oso"));
    Inkwell rules =
        Inkwell.builder()
            .tiles(tiles)
            .lexicon(words)
            .validator("no-bare-s", Games.NO_BARE_S)
            .build();
    InkwellState end = Games.playOut(rules.deal(2, Shuffle.seeded(1)), bot(rules, level, FULL));
    assertThat(end.view().page()).anyMatch(word -> word.toString().contains("CH"));
  }

  @ParameterizedTest
  @EnumSource
  void theSameSeedGivesTheSameGame(Level level) {
    InkwellState start = Games.shortDeal(STANDARD, 2, 30, 5);
    assertThat(Games.playOut(start, bot(STANDARD, level, FULL)))
        .isEqualTo(Games.playOut(start, bot(STANDARD, level, FULL)));
  }

  @ParameterizedTest
  @EnumSource
  void asksAMustStealValidatorLittleOnceTheTimeIsUp(Level level) {
    AtomicInteger asked = new AtomicInteger();
    Inkwell rules =
        Inkwell.builder()
            .rackSize(12)
            .validator(
                "must-steal",
                Validator.refusing(
                    "steal", "Steal", p -> asked.incrementAndGet() > 0 && !p.isSteal()))
            .build();
    InkwellState game =
        rules.position(2).word(TWO, "JUMP").rack(ONE, "QUARTZESINO").inkwell("ABC").build();
    Bot bot = Bots.of(rules, level, BotOptions.defaults().withTime(Duration.ZERO));
    asked.set(0);
    assertThat(Games.choice(bot, game)).isInstanceOf(InkwellMove.Steal.class);
    assertThat(asked.get()).isLessThan(10);
  }

  @Test
  void anotherSeedGivesAnotherGame() {
    InkwellState start = Games.shortDeal(STANDARD, 2, 30, 5);
    Bot other = Bots.of(STANDARD, Level.GREEDY, steps(0).withSeed(2));
    assertThat(Games.playOut(start, other))
        .isNotEqualTo(Games.playOut(start, bot(STANDARD, Level.GREEDY, FULL)));
  }

  @ParameterizedTest
  @EnumSource
  void answersWhenInterruptedHoweverLargeItsBudget(Level level) {
    InkwellState game = STANDARD.deal(2, Shuffle.seeded(1));
    Bot bot = Bots.of(STANDARD, level, BotOptions.defaults().withTime(Duration.ofDays(1)));
    Thread.currentThread().interrupt();
    Move move = choice(bot, game);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(game.view().check(move)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void hasNoMoveOutOfTurnOrAfterTheEnd(Level level) {
    InkwellState game = STANDARD.deal(2, Shuffle.seeded(1));
    assertThat(bot(STANDARD, level, FULL).choose(game.view(), TWO)).isEmpty();
    assertThat(bot(STANDARD, level, FULL).choose(game.play(Move.resign(TWO)).view(), ONE))
        .isEmpty();
  }

  @Test
  void refusesAnotherGame() {
    View other = TakeTwo.standard().deal(2).view();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bot(STANDARD, Level.GREEDY, FULL).choose(other, ONE))
        .withMessageContaining("take-two");
  }

  @Test
  void theBeginnerSeldomPassesWhileThereAreTiles() {
    Inkwell rules = Inkwell.builder().freePass(true).build();
    Bot beginner = Bots.of(rules, Level.BEGINNER, steps(0));
    Bot greedy = Bots.of(rules, Level.GREEDY, steps(0));
    int turns = 0;
    int passes = 0;
    for (int deal = 0; deal < 20; deal++) {
      InkwellState game = rules.deal(2, Shuffle.seeded(deal));
      while (!game.isOver() && game.view().bagSize() > 0) {
        boolean beginners = game.turn().equals(ONE);
        Move move = choice(beginners ? beginner : greedy, game);
        turns += beginners ? 1 : 0;
        passes += beginners && move instanceof InkwellMove.Pass ? 1 : 0;
        game = game.play(move);
      }
    }
    assertThat(passes).as("passes in %s turns", turns).isLessThan(turns * 3 / 100);
  }

  private static InkwellState crowded(Inkwell rules) {
    return rules
        .position(2)
        .rack(ONE, "AEILNOPRSTUD")
        .rack(TWO, "AEEIGMNORSTC")
        .word(TWO, "RAT")
        .build();
  }

  @Test
  void theCrowdedPositionHasMoreMovesThanAValidatorIsAskedAbout() {
    assertThat(crowded(Inkwell.builder().rackSize(12).build()).legalMoves())
        .hasSizeGreaterThan(3000);
  }

  /**
   * An interrupt ends a budget just as the clock does, and comes at a moment that a test can set.
   */
  @ParameterizedTest
  @EnumSource
  void asksNoMoreOfAValidatorOnceItsTimeIsUp(Level level) {
    for (int inTime : new int[] {0, 30, 3000}) {
      AtomicInteger asked = new AtomicInteger(Integer.MIN_VALUE);
      Validator<InkwellProposal> counting =
          proposal -> {
            if (asked.incrementAndGet() > inTime) {
              Thread.currentThread().interrupt();
            }
            return List.of();
          };
      Inkwell rules =
          Inkwell.builder().rackSize(12).freePass(true).validator("count", counting).build();
      InkwellState game = crowded(rules);
      Bot bot = Bots.of(rules, level, steps(Long.MAX_VALUE));
      asked.set(0);
      Move move = choice(bot, game);
      int late = asked.getAndSet(Integer.MIN_VALUE) - inTime;
      Thread.interrupted();
      assertThat(late).isLessThan(5);
      assertThat(game.view().check(move)).isEmpty();
    }
  }

  @Test
  void eachBotBeatsTheOneBelow() {
    Bot below = Bots.of(STANDARD, Level.BEGINNER, steps(0));
    for (Level level : List.of(Level.GREEDY, Level.LOOKAHEAD, Level.EXPERT)) {
      Bot above = Bots.of(STANDARD, level, steps(300));
      int wins = 0;
      for (int deal = 0; deal < 3; deal++) {
        InkwellState start = STANDARD.deal(2, Shuffle.seeded(deal));
        wins += Games.lead(Games.playOut(start, above, below).view(), ONE) > 0 ? 1 : 0;
        wins += Games.lead(Games.playOut(start, below, above).view(), TWO) > 0 ? 1 : 0;
      }
      assertThat(wins).as("wins in 6 for %s", level).isGreaterThanOrEqualTo(5);
      below = above;
    }
  }
}
