package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever text a move holds, the kit refuses it or else can save the game and read it back. */
class ReadBackTest {
  private static final List<String> TEXTS =
      List.of(
          "hello",
          "hello world",
          "hello\n2 resign",
          "hello\rsaid more",
          "hello\nresigned 2",
          "two  spaces",
          "tab\there",
          " padded ",
          "",
          "a\u200Bb",
          "half\uD800",
          "héllo😀",
          "x".repeat(100_001));

  private static class OneToken extends Toy {
    @Override
    String parse(LineReader line) {
      return line.next("a word");
    }
  }

  private static class Secret extends Toy {
    @Override
    protected boolean keepsSecrets() {
      return true;
    }

    @Override
    String say(Say move, Dealer dealer) {
      dealer.setSecrets(move.seat(), List.of(move.text()));
      return "something";
    }
  }

  private static class OneTokenSecret extends Secret {
    @Override
    String parse(LineReader line) {
      return line.next("a word");
    }
  }

  private static final class OneTokenFact extends Toy {
    @Override
    String readFact(LineReader line) {
      return line.next("a word");
    }
  }

  private static final class Escaped extends Toy {
    @Override
    String format(String text) {
      return text.replace("\n", "\\n");
    }

    @Override
    String parse(LineReader line) {
      return line.rest().replace("\\n", "\n");
    }
  }

  private static List<String> accepted(Toy game) {
    GameRecord<GameState> start = GameRecord.of(game.start());
    Rules rules = start.state().rules();
    List<String> accepted = new ArrayList<>();
    for (String text : TEXTS) {
      Move move = new Toy.Say(ONE, text);
      Outcome<GameRecord<GameState>> outcome = start.attempt(move);
      GameState after = outcome.state().state();

      assertThat(outcome.violations())
          .isEqualTo(start.state().viewFor(ONE).check(move))
          .isEqualTo(start.state().attempt(move).violations())
          .allMatch(violation -> violation.code().equals("unwritable"));
      assertThat(rules.restore(after.snapshot())).isEqualTo(after);
      assertThat(RecordReader.standard().withRules(rules).parse(outcome.state().toText()).record())
          .isEqualTo(outcome.state());
      if (outcome.isAccepted()) {
        accepted.add(text);
      }
    }
    return accepted;
  }

  @Test
  void freeTextIsTakenOnlyIfItReadsBack() {
    List<String> readable = List.of("hello", "hello world", "", "a\u200Bb", "héllo😀");

    assertThat(accepted(new Toy())).isEqualTo(readable);
    assertThat(accepted(new Escaped())).isEqualTo(readable);
    assertThat(accepted(new OneToken())).containsExactly("hello", "a\u200Bb", "héllo😀");
    assertThat(accepted(new OneTokenFact())).containsExactly("hello", "a\u200Bb", "héllo😀");
  }

  @Test
  void aSecretMustBeOneVisibleWord() {
    assertThat(accepted(new Secret())).containsExactly("hello", "héllo😀");
    assertThat(accepted(new OneTokenSecret())).containsExactly("hello", "héllo😀");
  }

  @Test
  void checkKnowsThatAListWithAnEmptyItemMakesAnEmptySecret() {
    Toy bids =
        new OneTokenSecret() {
          @Override
          String say(Say move, Dealer dealer) {
            dealer.setSecrets(move.seat(), List.of(move.text().split(",", -1)));
            return "something";
          }
        };
    View view = bids.start().viewFor(ONE);

    assertThat(view.check(new Toy.Say(ONE, "a,b"))).isEmpty();
    for (String text : List.of("a,,b", ",a", "a,")) {
      assertThat(view.check(new Toy.Say(ONE, text))).hasToString("[unwritable]");
    }
  }

  @Test
  void aRecordWithAnUnwritableSecretStopsAtThatMove() {
    GameState start = new Secret().start();
    RecordReader reader = RecordReader.standard().withRules(start.rules());

    assertThat(reader.parse(start.snapshot() + "1 say a\u200Bb").violations())
        .hasToString("[unwritable]");
  }

  @Test
  void aRecordOfAnEarlierVersionOpensWholeThoughItsSnapshotWouldNot() {
    for (Toy game : List.of(new OneTokenSecret(), new OneTokenFact())) {
      GameState start = game.start();
      String said = game instanceof OneTokenSecret ? "x".repeat(100_001) : "hello world";
      String text = start.snapshot() + "\n1 say " + said + "\n2 say more\n";
      GameRecord<GameState> record =
          RecordReader.standard().withRules(start.rules()).parse(text).orElseThrow();

      assertThat(record.toText()).isEqualTo(text);
      assertThat(record.moves()).hasSize(2).startsWith(new Toy.Say(ONE, said));
      assertThat(record.undo().size()).isEqualTo(1);
      assertThat(record.events(0)).extracting(Event::describe).containsExactly("somebody spoke");
      assertThat(codes(record.upTo(0).attempt(new Toy.Say(ONE, said))))
          .containsExactly("unwritable");
    }
  }

  @Test
  void checkKnowsThatAPlainMoveWouldTakeTheSecretsPastTheirLimit() {
    Toy diary =
        new OneTokenSecret() {

          @Override
          String say(Say move, Dealer dealer) {
            dealer.setSecrets(
                move.seat(), List.of(String.join("", dealer.secrets(move.seat())) + move.text()));
            return "something";
          }
        };
    GameState nearlyFull = diary.start().play(new Toy.Say(ONE, "x".repeat(99_997)));

    assertThat(nearlyFull.viewFor(ONE).check(new Toy.Say(ONE, "cat"))).isEmpty();
    assertThat(nearlyFull.viewFor(ONE).check(new Toy.Say(ONE, "cats")))
        .isEqualTo(nearlyFull.attempt(new Toy.Say(ONE, "cats")).violations())
        .hasToString("[unwritable]");
  }

  @Test
  void aFactIsCheckedEvenIfItsMoveIsPlain() {
    Toy game =
        new Toy() {
          @Override
          String say(Say move, Dealer dealer) {
            return "hello\nresigned 2";
          }
        };

    assertThat(refusal(attempt(game.start(), "1 say hello")))
        .isEqualTo("[unwritable] that move has text that cannot be saved");
  }

  @Test
  void aMoveThatIsReadBackInUpperCaseMakesAnEqualRecord() {
    Toy game =
        new Toy() {
          @Override
          String parse(LineReader line) {
            return line.word("a word").toString();
          }

          @Override
          String say(Say move, Dealer dealer) {
            return move.text().toUpperCase(Locale.ROOT);
          }
        };
    GameRecord<GameState> record = GameRecord.of(game.start()).play(new Toy.Say(ONE, "cat"));
    RecordReader reader = RecordReader.standard().withRules(record.state().rules());

    assertThat(reader.parse(record.toText()).orElseThrow()).isEqualTo(record);
  }

  @Test
  void aGameWithNoNotationStillPlays() {
    Toy game =
        new Toy() {
          @Override
          String format(String text) {
            throw new UnsupportedOperationException();
          }
        };

    assertThat(game.start().attempt(new Toy.Say(ONE, "hello")).isAccepted()).isTrue();
  }

  @Test
  void aGameWithChanceOfItsOwnStillPlays() {
    Toy game =
        new Toy() {
          private int rolls;

          @Override
          String say(Say move, Dealer dealer) {
            return String.valueOf(rolls++);
          }
        };

    assertThat(game.start().attempt(new Toy.Say(ONE, "two  dice")).isAccepted()).isTrue();
  }

  @Test
  void aRecordOfAGuessTakesNoLineBreakEither() {
    GameState guess = new Toy().start().view().guess(Shuffle.seeded(1));

    assertThat(codes(GameRecord.of(guess).attempt(new Toy.Say(ONE, "hello\n2 resign"))))
        .containsExactly("unwritable");
  }

  @Test
  void noLineBuildsAnUnboundedList() {
    String words = "say" + " a".repeat(2_000_000);
    Toy eachWord =
        new Toy() {
          @Override
          String parse(LineReader line) {
            while (line.hasNext()) {
              line.word("a word");
            }
            return "";
          }
        };
    Toy ownParser =
        new Toy() {
          @Override
          String parse(LineReader line) {
            return line.parseRest(text -> text.split(" ")[0]);
          }
        };

    assertUnreadable(() -> eachWord.start().parseMove(ONE, words), "limit of 100000 words");
    assertUnreadable(
        () -> ownParser.start().parseMove(ONE, words), "column 5: this is longer than the limit");
    assertUnreadable(
        () -> new OneToken().start().parseMove(ONE, "say " + "a,".repeat(2_000_000)),
        "limit of 1000000 characters");
  }

  @Test
  void aLineMayReachEachLimitButNotPassIt() {
    GameState eachToken =
        new Toy() {
          @Override
          String parse(LineReader line) {
            int count = 0;
            for (; line.hasNext(); count++) {
              line.next("a token");
            }
            return count + " tokens";
          }
        }.start();
    String words = "say" + " a".repeat(99_999);
    String token = "say " + "x".repeat(1_000_000);

    assertThat(eachToken.parseMove(ONE, words)).isEqualTo(new Toy.Say(ONE, "99999 tokens"));
    assertUnreadable(() -> eachToken.parseMove(ONE, words + " a"), "limit of 100000 words");
    assertThat(eachToken.parseMove(ONE, token)).isEqualTo(new Toy.Say(ONE, "1 tokens"));
    assertUnreadable(() -> eachToken.parseMove(ONE, token + "x"), "limit of 1000000 characters");
    assertUnreadable(
        () -> new Toy().start().parseMove(ONE, "say " + "x".repeat(100_000) + " y"),
        "limit of 100000 characters");
  }

  @Test
  void aSnapshotGrowsToEightMegabytesAndNoFurther() {
    GameState start = new Toy().start();
    String line = "said " + "x".repeat(9_000) + "\n";
    GameState large = start.rules().restore(start.snapshot() + line.repeat(931));
    int room = (8 << 20) - large.snapshot().length() - "said \n".length();

    assertThat(large.play(new Toy.Say(ONE, "x".repeat(room))).snapshot()).hasSize(8 << 20);
    assertThat(codes(large.attempt(new Toy.Say(ONE, "x".repeat(room + 1)))))
        .containsExactly("unwritable");
  }

  @Test
  void aMoveThatWouldBeReadBackAsAnotherIsRefused() {
    GameState game =
        new Toy() {
          @Override
          String format(String text) {
            return text.toLowerCase(Locale.ROOT);
          }
        }.start();

    assertThat(codes(game.attempt(new Toy.Say(ONE, "hello")))).isEmpty();
    assertThat(codes(game.attempt(new Toy.Say(ONE, "Hello")))).containsExactly("unwritable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no\u00a0break", "half\uD800"})
  void aPlainMoveCannotLeaveAFactWithACharacterThatIsLost(String fact) {
    Toy game =
        new Toy() {
          @Override
          String say(Say move, Dealer dealer) {
            return fact;
          }
        };

    assertThat(codes(attempt(game.start(), "1 say hello"))).containsExactly("unwritable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r"})
  void aMoveCannotBeginWithALineBreak(String lineBreak) {
    Toy game =
        new Toy() {
          @Override
          protected Table view(Contents<List<String>> contents) {
            return new Table(contents) {
              @Override
              protected String format(Say move) {
                return lineBreak + super.format(move);
              }
            };
          }
        };

    assertThat(codes(attempt(game.start(), "1 say hello"))).containsExactly("unwritable");
  }

  @Test
  void neitherPlainWordsNorMovesOnAGuessCostAReading() {
    List<String> read = new ArrayList<>();
    GameState game =
        new Toy() {
          @Override
          protected boolean keepsSecrets() {
            return true;
          }

          @Override
          String readFact(LineReader line) {
            read.add(line.peek());
            return line.rest();
          }
        }.start();

    played(game, "1 say hello; 2 say héllo");
    played(game.view().guess(Shuffle.seeded(1)), "1 say guessed😀");
    played(game, "1 say real😀");

    assertThat(read).containsOnly("real😀");
  }

  @Test
  void aMoveThatNeedsAnotherSeatsSecretStillPlays() {
    GameState game =
        new Secret() {
          @Override
          String say(Say move, Dealer dealer) {
            return move.seat().equals(ONE) ? super.say(move, dealer) : dealer.secrets(ONE).get(0);
          }
        }.start();

    assertThat(((Toy.Table) played(game, "1 say cat; 2 say show me").view()).said())
        .containsExactly("something", "cat");
  }

  @Test
  void aGameThatIsNeverSavedStillPlays() {
    Toy game =
        new Toy() {
          @Override
          protected Table view(Contents<List<String>> contents) {
            return new Table(contents) {
              @Override
              protected void write(LineWriter lines) {
                throw new UnsupportedOperationException();
              }
            };
          }
        };

    assertThat(((Toy.Table) played(game.start(), "1 say hello").view()).said())
        .containsExactly("hello");
  }

  @Test
  void aMoveIsNotBlamedForAFactThatWasUnreadableBeforeIt() {
    GameState start = new OneTokenFact().start();
    RecordReader reader = RecordReader.standard().withRules(start.rules());
    GameState old = reader.parse(start.snapshot() + "1 say hello world").orElseThrow().state();

    assertThat(codes(attempt(old, "2 say more"))).isEmpty();
  }
}
