package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.bots.internal.general.GeneralBot;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneralBotTest {
  private static final Rules GRAB =
      Grab.GAME.builder().lexicon(words("cat", "act", "cart", "dog")).build();

  private static WordList words(String... words) {
    return WordList.of(Alphabet.english(), List.of(words));
  }

  /** The first two tiles are the hidden ones, and some of the rest have been flipped. */
  private static GameState grab(Rules rules, String tiles, int flips) {
    GameState game = rules.deal(2, Shuffle.exactly(rules.tiles().parse(tiles)));
    for (int i = 0; i < flips; i++) {
      game = game.play(new Grab.Play(Seat.of(1 + i % 2), "flip"));
    }
    return game;
  }

  private static Optional<String> choice(
      Level level, BotOptions options, GameState game, Seat seat) {
    return Bots.of(game.rules(), level, options)
        .choose(game.viewFor(seat), seat)
        .map(game.view()::formatMove);
  }

  /** Inkwell, played as if the bots knew nothing about it. */
  private static Bot general(Inkwell rules, Level level, BotOptions options) {
    var settings = options.settingsFor(rules, level.vocabulary);
    GeneralBot bot = new GeneralBot(level.skill, settings);
    return (view, seat) -> bot.choose(view, seat, settings.budget());
  }

  @ParameterizedTest
  @EnumSource(names = {"GREEDY", "LOOKAHEAD", "EXPERT"})
  void claimsOutOfTurnWithItsHiddenTile(Level level) {
    GameState game = grab(GRAB, "RXCATQZ", 3);
    assertThat(choice(level, steps(500), game, ONE)).contains("write CART");
  }

  @ParameterizedTest
  @EnumSource
  void flipsOnItsTurnWaitsOtherwiseAndSaysDoneOnce(Level level) {
    GameState game = grab(GRAB, "RXQZ", 0);
    assertThat(choice(level, steps(500), game, ONE)).contains("flip");
    assertThat(choice(level, steps(500), game, TWO)).isEmpty();
    game = grab(GRAB, "RXQZ", 2);
    assertThat(choice(level, steps(500), game, TWO)).contains("done");
    assertThat(choice(level, steps(500), game.play(new Grab.Play(TWO, "done")), TWO)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void leavesAWordThatItDoesNotKnow(Level level) {
    BotOptions dogOnly = steps(500).withVocabulary(Vocabulary.of(words("dog")));
    GameState game = grab(GRAB, "RXCATQ", 3);
    assertThat(choice(level, dogOnly, game, ONE)).isEmpty();
    assertThat(choice(level, dogOnly, game, TWO)).contains("flip");
  }

  @ParameterizedTest
  @EnumSource
  void playsAnUnknownWordWhenForcedAndAnOffensiveOneLast(Level level) {
    Inkwell rules = Games.withWords("dick", "kid", "dog").build();
    Bot bot = general(rules, level, steps(500).withVocabulary(Vocabulary.of(words("dog"))));
    assertThat(Games.choice(bot, rules.position(2).rack(ONE, "DICK").build()))
        .isEqualTo(InkwellMove.write(ONE, "KID"));
  }

  private static GameState sealed(WordList words, String racks) {
    Rules rules = Sealed.GAME.builder().lexicon(words).build();
    return rules.deal(2, Shuffle.exactly(rules.tiles().parse(racks)));
  }

  @ParameterizedTest
  @EnumSource
  void learnsAMovesWordsFromTheRefereeAndNotFromItsText(Level level) {
    WordList words = words("dick", "kid", "down", "cat", "cart");
    Move pass = new Sealed.Play(TWO, "");
    assertThat(choice(level, steps(100), sealed(words, "DICKIIIO").play(pass), ONE))
        .contains("play down K-I-D");
    BotOptions catOnly = steps(100).withVocabulary(Vocabulary.of(words("cat")));
    assertThat(choice(level, catOnly, sealed(words, "CARTIIIO").play(pass), ONE))
        .contains("play down C-A-T");
  }

  @ParameterizedTest
  @EnumSource
  void neverCountsOnAPassThatARivalsHiddenRackMayForbid(Level level) {
    BotOptions neither = steps(100).withVocabulary(Vocabulary.of(words("emu")));
    GameState game = sealed(words("cat", "dog", "emu"), "CATXDOGZ");
    assertThat(choice(level, neither, game, ONE)).contains("play down C-A-T");
    assertThat(choice(level, neither, game, TWO)).contains("play down D-O-G");
  }

  @Test
  void twoBeginnersFinishEveryDealOfAGameWithHiddenRacks() {
    Rules rules = Sealed.GAME.builder().build();
    Bot bot = Bots.of(rules, Level.BEGINNER);
    for (int deal = 0; deal < 300; deal++) {
      GameState game = rules.deal(2, Shuffle.seeded(deal));
      for (Seat seat : List.of(ONE, TWO, ONE)) {
        game = bot.choose(game.viewFor(seat), seat).map(game::play).orElse(game);
      }
      assertThat(game.isOver()).as("deal %s", deal).isTrue();
    }
  }

  @Test
  void triesTheLongestMovesFirstWhenTimeIsShort() {
    Rules rules = Grab.GAME.builder().lexicon(Games.SMALL).build();
    GameState game = grab(rules, "XZTEACHERSNO", 10);
    assertThat(game.viewFor(ONE).movesFor(ONE)).hasSizeGreaterThan(200);
    assertThat(choice(Level.GREEDY, steps(0).withTime(Duration.ZERO), game, ONE).get())
        .hasSameSizeAs(choice(Level.GREEDY, steps(0), game, ONE).get());
  }

  @Test
  void mayStealAWordThatItDoesNotKnow() {
    Inkwell rules = Games.withWords("rate", "water").build();
    Bot bot = general(rules, Level.GREEDY, steps(0).withVocabulary(Vocabulary.of(words("water"))));
    assertThat(
            Games.choice(
                bot, rules.position(2).word(TWO, "RATE").rack(ONE, "W").inkwell("X").build()))
        .isEqualTo(InkwellMove.steal(ONE, 0, "WATER"));
  }

  @ParameterizedTest
  @EnumSource(names = {"LOOKAHEAD", "EXPERT"})
  void thinksOfTheReply(Level level) {
    Inkwell rules = Games.withWords("water", "waters", "crate").build();
    InkwellState game = rules.position(2).rack(ONE, "WATERC").rack(TWO, "S").build();
    assertThat(Games.choice(general(rules, Level.GREEDY, steps(0)), game))
        .isEqualTo(InkwellMove.write(ONE, "WATER"));
    assertThat(Games.choice(general(rules, level, steps(500)), game))
        .isEqualTo(InkwellMove.write(ONE, "CRATE"));
  }

  @Test
  void followsBonuses() {
    Rules rules =
        GRAB.toBuilder()
            .bonus(
                "act",
                (view, seat) ->
                    view.score(seat).lines().stream()
                        .filter(line -> line.subject().equals("ACT"))
                        .map(line -> new Score.Item("act", 9))
                        .toList())
            .build();
    assertThat(choice(Level.GREEDY, steps(0), grab(rules, "RXCATQ", 3), ONE)).contains("write ACT");
  }

  @ParameterizedTest
  @EnumSource(names = {"GREEDY", "LOOKAHEAD", "EXPERT"})
  void beatsTheBeginnerWhoKeepsToItsWords(Level level) {
    Rules rules = Grab.GAME.builder().build();
    List<Bot> bots =
        List.of(Bots.of(rules, Level.BEGINNER, steps(0)), Bots.of(rules, level, steps(100)));
    GameState game = rules.deal(2, all -> Shuffle.seeded(3).arrange(all).subList(0, 60));
    for (int asked = 0; !game.isOver(); asked++) {
      assertThat(asked).isLessThan(400);
      Seat seat = Seat.of(1 + asked % 2);
      Optional<Move> move = bots.get(asked % 2).choose(game.viewFor(seat), seat);
      game = move.isPresent() ? game.play(move.get()) : game;
    }
    assertThat(game.winners()).containsExactly(TWO);
    assertThat(game.score(ONE).lines())
        .isNotEmpty()
        .allMatch(line -> Games.SMALL.contains(line.subject()));
  }

  @Test
  void hintsAreExplainedAndBlindToWhatIsHidden() {
    Advisor advisor = Advisor.of(GRAB, steps(500));
    List<Hint> hints = advisor.hints(grab(GRAB, "XRCATQZ", 3).viewFor(TWO), TWO);
    assertThat(hints.get(0).describe()).isEqualTo("Raises your lead by 4 points.");
    assertThat(hints).extracting(Hint::describe).contains("Brings 1 new tile into play.");
    assertThat(advisor.hints(grab(GRAB, "ZRCATXQ", 3).viewFor(TWO), TWO))
        .hasToString(hints.toString());
  }

  @Test
  void saysWhyItCannotPlay() {
    Rules rules = Grab.GAME.builder().lexicon(word -> true).build();
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                choice(
                    Level.GREEDY,
                    steps(0).withVocabulary(Vocabulary.of(words("dog"))),
                    rules.deal(2),
                    ONE))
        .withMessageContaining("must list its moves");
  }
}
