package io.github.tilewright.examples.bots.inkwell;

import static io.github.tilewright.examples.bots.inkwell.Games.FULL;
import static io.github.tilewright.examples.bots.inkwell.Games.ONE;
import static io.github.tilewright.examples.bots.inkwell.Games.STANDARD;
import static io.github.tilewright.examples.bots.inkwell.Games.TWO;
import static io.github.tilewright.examples.bots.inkwell.Games.bot;
import static io.github.tilewright.examples.bots.inkwell.Games.choice;
import static io.github.tilewright.examples.bots.inkwell.Games.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellPosition;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.TileSet;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InkwellBotsTest {
  private static final String RUDE =
      WordList.load("english-offensive-1").matching("????").get(0).toString();

  static List<String> names() {
    return InkwellBots.names();
  }

  private static Vocabulary nothing(Inkwell rules) {
    return Vocabulary.of(rules, WordList.of(Alphabet.english(), List.of()));
  }

  @ParameterizedTest
  @MethodSource("names")
  void keepsToItsVocabularyUntilItMayNotPass(String name) {
    Inkwell rules = withWords("cat").build();
    Bot bot = bot(name, nothing(rules));
    assertThat(choice(bot, rules.position(2).rack(ONE, "ACT").inkwell("Q").build()))
        .isEqualTo(InkwellMove.take(ONE, "Q"));
    assertThat(choice(bot, rules.position(2).rack(ONE, "ACT").build()))
        .isEqualTo(InkwellMove.write(ONE, "CAT"));
    Inkwell free = rules.toBuilder().freePass(true).build();
    assertThat(choice(bot, free.position(2).rack(ONE, "ACT").build()))
        .isEqualTo(InkwellMove.pass(ONE));
  }

  @ParameterizedTest
  @MethodSource("names")
  void playsAnOffensiveWordOnlyIfNothingElseIsLegal(String name) {
    String mild = RUDE.substring(1);
    Inkwell choice = withWords(RUDE, mild).build();
    assertThat(choice(bot(name, nothing(choice)), choice.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.write(ONE, mild));
    Inkwell forced = withWords(RUDE).build();
    Bot bot = bot(name, Vocabulary.of(forced));
    assertThat(choice(bot, forced.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.write(ONE, RUDE));
    Inkwell free = withWords(RUDE).freePass(true).build();
    assertThat(choice(bot, free.position(2).rack(ONE, RUDE).build()))
        .isEqualTo(InkwellMove.pass(ONE));
  }

  @ParameterizedTest
  @MethodSource("names")
  void isLegalEvenWithTheVocabularyOfOtherRules(String name) {
    InkwellState game = withWords("cat").build().position(2).rack(ONE, "ACTIONS").build();
    assertThat(choice(bot(name, FULL), game)).isEqualTo(InkwellMove.write(ONE, "CAT"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void playsInAnAlphabetWithLettersOfTwoCharacters(String name) {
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
    InkwellState end =
        Games.playOut(rules.deal(2, Shuffle.seeded(1)), bot(name, Vocabulary.of(rules)));
    assertThat(end.view().page()).anyMatch(word -> word.toString().contains("CH"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void theSameSeedGivesTheSameGame(String name) {
    InkwellState start = Games.shortDeal(STANDARD, 2, 30, 5);
    assertThat(Games.playOut(start, bot(name, FULL)))
        .isEqualTo(Games.playOut(start, bot(name, FULL)));
  }

  @Test
  void anotherSeedGivesAnotherGame() {
    InkwellState start = Games.shortDeal(STANDARD, 2, 30, 5);
    Bot other = InkwellBots.named("greedy", FULL, Budget.steps(0), 2);
    assertThat(Games.playOut(start, other)).isNotEqualTo(Games.playOut(start, bot("greedy", FULL)));
  }

  @ParameterizedTest
  @MethodSource("names")
  void answersWhenInterruptedHoweverLargeItsBudget(String name) {
    InkwellState game = STANDARD.deal(2, Shuffle.seeded(1));
    Bot bot = InkwellBots.named(name, FULL, Budget.time(Duration.ofDays(1)), 0);
    Thread.currentThread().interrupt();
    Move move = choice(bot, game);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(game.view().check(move)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("names")
  void hasNoMoveOutOfTurnOrAfterTheEnd(String name) {
    InkwellState game = STANDARD.deal(2, Shuffle.seeded(1));
    assertThat(bot(name, FULL).choose(game.view(), TWO)).isEmpty();
    assertThat(bot(name, FULL).choose(game.play(Move.resign(TWO)).view(), ONE)).isEmpty();
  }

  @Test
  void refusesAnUnknownNameAndAnotherGame() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bot("wizard", FULL))
        .withMessageContaining("beginner, greedy, lookahead, expert");
    View other = TakeTwo.standard().deal(2).view();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bot("greedy", FULL).choose(other, ONE))
        .withMessageContaining("take-two");
  }

  @Test
  void theExpertSaysWhetherItSolvedTheGame() {
    InkwellPosition table = STANDARD.position(2).rack(ONE, "RATE").rack(TWO, "WS");
    Expert expert = new Expert(FULL, Budget.steps(100_000), 0);
    assertThat(expert.decide(table.build().view()).isExact()).isTrue();
    assertThat(new Expert(FULL, Budget.steps(3), 0).decide(table.build().view()).isExact())
        .isFalse();
    assertThat(expert.decide(table.inkwell("Q").build().view()).isExact()).isFalse();
  }

  @Test
  void eachBotBeatsTheOneBelow() {
    Bot below = bot("beginner", Games.ALL_OF_SMALL);
    for (String name : List.of("greedy", "lookahead", "expert")) {
      Bot above = InkwellBots.named(name, FULL, Budget.steps(300), 1);
      int wins = 0;
      for (int deal = 0; deal < 3; deal++) {
        InkwellState start = STANDARD.deal(2, Shuffle.seeded(deal));
        wins += Games.lead(Games.playOut(start, above, below).view(), ONE) > 0 ? 1 : 0;
        wins += Games.lead(Games.playOut(start, below, above).view(), TWO) > 0 ? 1 : 0;
      }
      assertThat(wins).as("wins in 6 for %s", name).isGreaterThanOrEqualTo(5);
      below = above;
    }
  }
}
