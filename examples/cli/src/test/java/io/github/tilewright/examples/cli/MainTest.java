package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Game;
import io.github.tilewright.dictionary.Lexicon;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest extends CliFixture {
  @Test
  void theHelpListsEveryCommandAndEachHasItsOwn() {
    String help = cli.run("--help").out();

    for (String command :
        List.of(
            "play",
            "replay",
            "hint",
            "review",
            "solve",
            "solitaire",
            "match",
            "words",
            "notices")) {
      assertThat(help).contains("\n  " + command + " ");
      assertThat(cli.run(command, "--help").out()).startsWith("Usage: examples/run " + command);
    }
    assertThat(help).contains("\n  web ", "\n  bench ");
  }

  @Test
  void theHelpGivesEachHouseRuleWithTheCommandsOwnDefault() {
    String help = cli.run("play", "--help").out().replaceAll("\\s+", " ");

    for (Game game : Game.all()) {
      game.houseRules().forEach(rule -> assertThat(help).contains(rule.description()));
    }
    assertThat(help).contains(" pass=free ", " merge=2 ");
    assertThat(cli.run("match", "--help").out()).contains(" pass=forced ");
  }

  @Test
  void theWordListsNoticeIsShownToPeopleAndPrintedInFull() {
    String credit = "Copyright (c) J Ross Beresford";

    assertThat(cli.run("--help").out()).contains(credit, "examples/run notices");
    assertThat(cli.run("notices").out()).contains(credit).contains(Lexicon.notices());
    assertThat(cli.run("--version").out()).hasLineCount(1);
    assertThat(cli.run("play").out()).doesNotContain(credit);
    assertThat(cli.atAConsole().run("play").out()).containsOnlyOnce(credit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          juggle                                    | juggle
          replay                                    | RECORD
          replay a --words absent.txt               | absent.txt: no such file
          replay a --tiles klingon                  | english, french
          replay a --drop-names                     | need --words
          replay a b --svg c                        | one record
          words english-1 --encoding morse          | morse
          words english-1 --separator ab            | one character
          words english-1 --language French         | a tag
          play --game chess                         | chess
          play --rule rack=99                       | rack
          play --rule colour=red                    | min-word
          play --players 9                          | 1 to 8
          play --players 8 --bot greedy             | 1 to 8
          play --players Ada,,Grace                 | a name has
          play --game take-two --players 2          | one person
          play --clock 5                            | 5m+2s
          play --clock=-5m                          | more than zero
          play --clock 5m --untimed                 | --untimed
          play --clock 5m --game take-two --bot greedy | total
          play --clock 3s/flip --game anagrams --pace 4 | both
          play --bot oracle                         | lookahead
          play --tiles german                       | need --words
          play --resume a --bot greedy              | its own players
          solve CA7                                 | 7
          solve ZZZ                                 | Z
          solitaire --time 20                       | a unit
          solitaire --vocabulary rare               | common
          match --bots greedy                       | 2 to 8
          play --block-list absent.txt              | absent.txt: no such file
          match --bots greedy,greedy --games 0      | --games
          """)
  void aWrongCallNamesItsCause(String call, String cause) {
    Cli.Result result = cli.run((Object[]) call.split(" "));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).startsWith("tilewright: ").contains(cause).doesNotContain("Exception");
    assertThat(result.out()).isEmpty();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void textFromOutsideCannotSteerTheTerminal() {
    Cli.Result replay = cli.run("replay", "\033[2J");
    Cli.Result wrong = cli.run("--\033[2J");
    Cli.Result play = cli.typing("\033[2J").run("play", "--players", "\033[2J,Ada");

    assertThat(replay.out() + wrong.err() + play.out()).contains("[2J").doesNotContain("\033");
  }

  @Test
  void joinersThatShapeANameAreShownAsTheyAre() {
    String coder = "\uD83D\uDC69\u200D\uD83D\uDCBB";
    String persian = "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627";

    assertThat(cli.run("replay", coder + persian + " a\u200Db").out())
        .startsWith(coder + persian + " a<U+200D>b");
  }

  @Test
  void otherTilesWithEnglishWordsBringOneWarning() {
    String warning = "the french tiles are played with English words";
    Path french = cli.record("inkwell", 2, "tiles french", "inkwell A");

    assertThat(cli.run("play", "--tiles", "french").err()).containsOnlyOnce(warning);
    assertThat(cli.run("play", "--resume", french).err()).containsOnlyOnce(warning);
    assertThat(cli.run("replay", french, french).err()).containsOnlyOnce(warning);
    assertThat(cli.run("hint", french).err()).containsOnlyOnce(warning);
    assertThat(cli.run("replay", "--words", "english-1", french).err()).doesNotContain(warning);
    assertThat(cli.run("play", "--tiles", "english-144").err()).isEmpty();
  }
}
