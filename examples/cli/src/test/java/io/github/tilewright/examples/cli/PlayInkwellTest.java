package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayInkwellTest extends CliFixture {
  private Path position(String... lines) {
    return cli.record("inkwell", 2, "rule pass free", String.join("\n", lines));
  }

  private String play(Path saved, String... typed) {
    Cli.Result result = cli.typing(typed).run("play", "--resume", saved);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  @Test
  void aLetterIsTakenAndAWordIsWrittenOrStolen() {
    Path saved = position("inkwell E W", "rack 1 RAT");

    String out = play(saved, "e", " W ", "rate", "Water", "/pass", "/p");

    assertThat(saved)
        .content()
        .endsWith("1 take E\n2 take W\n1 write RATE\n2 steal RATE WATER\n1 pass\n2 pass\n");
    assertThat(out)
        .contains(
            "E₁ W₄", "WATER* 13", "letters 8, length 3, flourish 2", "Seat 2 won with 13 points");
  }

  @Test
  void aRefusalIsAboutWhatThePlayerMeant() {
    Path saved = position("inkwell E", "rack 1 HZ", "word 2 CAT", "word 2 STONE");

    assertThat(play(saved, "hose", "zhe", "wa7er", "q", "/frobnicate", "/h"))
        .contains(
            "HOSE drops T and N, and is not longer than STONE.",
            "ZHE needs E from the rack",
            "is not made of this game's letters",
            "The inkwell has no Q.",
            "There is no such command",
            "/hint and /help");
    assertThat(saved).content().endsWith("STONE\n");
  }

  @Test
  void aWordWithSeveralSourcesIsAskedAbout() {
    Path saved = position("rack 1 W", "word 1 TEAR", "word 2 RATE", "word 2 RATE");

    String out = play(saved, "water", "9", "water", "2");

    assertThat(out)
        .contains("1) extend your own TEAR", "2) steal RATE", "(1-2)", "Nothing was played");
    assertThat(saved).content().endsWith("\n\n1 steal RATE WATER\n");
  }

  @Test
  void undoAndHelpAreWordsUnlessTheyHaveASlash() {
    Path saved = position("inkwell A", "rack 1 UNDO", "rack 2 HELP");

    String out = play(saved, "/undo", "undo", "help", "a", "/UNDO", "pass");

    assertThat(saved).content().endsWith("1 write UNDO\n2 write HELP\n");
    assertThat(out).contains("There is no move to undo", "For the command, type /pass.");
  }

  @Test
  void aResumedBotPlaysOnAndUndoTakesBackItsReply() {
    Path saved = position("# My puzzle", "name 2 greedy bot", "inkwell A B", "rack 2 QUIZ");

    assertThat(play(saved, "a")).contains("greedy bot wrote QUIZ");
    play(saved, "/undo");

    assertThat(saved).content().contains("# My puzzle").doesNotContain("take", "write");
  }

  @Test
  void aResumedGameKeepsItsCommentsInPlaceAndGainsNoTag() throws IOException {
    Path saved =
        position("# A puzzle", "tag club Oak", "inkwell A B C", "# Bold", "1 take A", "# The end");

    play(saved, "b");

    assertThat(saved)
        .content()
        .containsSubsequence("players 2", "# A puzzle", "tag club Oak")
        .endsWith("# Bold\n1 take A\n2 take B\n# The end\n");
    assertThat(Files.readAllLines(saved))
        .filteredOn(line -> line.startsWith("tag"))
        .containsExactly("tag club Oak");
  }

  @Test
  void hintsAndRisksUseThePlayersNames() {
    Path saved = position("name 2 Grace", "rack 1 H", "rack 2 W", "word 1 RATE", "word 2 STONE");

    assertThat(play(saved, "/hint", "/risk rate"))
        .contains("steal STONE ", "RATE: Grace can make ", "Solved to the end");
  }

  @Test
  void resigningIsConfirmed() {
    Path saved = position("inkwell A");

    play(saved, "/resign", "n", "a", "/resign", "y");

    assertThat(saved).content().endsWith("\n\n1 take A\n2 resign\n");
  }

  @Test
  void aSeedRepeatsTheDealAndEveryGameGetsAFileOfItsOwn() throws IOException {
    cli.run("play", "--seed", 7);
    cli.run("play", "--seed", 7);

    try (Stream<Path> files = Files.list(home.resolve(".local/state/tilewright"))) {
      List<Path> saved = files.toList();
      assertThat(saved).hasSize(2);
      assertThat(saved.get(0)).hasSameTextualContentAs(saved.get(1));
      assertThat(saved.get(0)).content().contains("name 2 beginner bot", "rule pass free");
    }
  }

  @Test
  void theLatestGameIsResumedWithoutItsName() {
    assertThat(cli.run("play", "--resume").err()).contains("no saved game");
    cli.typing("/pass").run("play", "--players", "Ada,Grace", "--rule", "rack=5");

    assertThat(cli.typing("/rules").run("play", "--resume").out()).contains("Grace> ", "rack 5");
  }

  @Test
  void aFileIsReplacedOnlyWhenAsked() {
    Path precious = cli.file("precious.game", "precious");
    Path illegal = position("inkwell A", "1 take Z", "2 take A");

    assertThat(cli.run("play", "--save", precious).status()).isEqualTo(2);
    assertThat(cli.typing("a").run("play", "--resume", illegal).err())
        .contains("refused at line 6");
    assertThat(precious).hasContent("precious");
    assertThat(illegal).content().endsWith("2 take A\n");

    cli.run("play", "--save", precious, "--overwrite");
    assertThat(precious).content().startsWith("tilewright 1");
  }

  @Test
  void aReadOnlyFileIsNotReplacedEvenWhenAsked() {
    Path precious = cli.file("precious.game", "precious");
    assertThat(precious.toFile().setReadOnly()).isTrue();

    assertThat(cli.run("play", "--save", precious, "--overwrite").err()).contains("read-only");
    assertThat(precious).hasContent("precious");
  }

  @Test
  void aWholeGameAgainstABotReplaysToTheScoresShown() {
    Path saved = home.resolve("whole.game");

    String out =
        cli.typing(Collections.nCopies(300, "/pass").toArray(String[]::new))
            .run("play", "--bot", "greedy", "--seed", 3, "--save", saved)
            .out();

    JsonNode verdict = cli.run("replay", "--json", saved).json();
    assertThat(verdict.get("status").asText()).isEqualTo("over");
    assertThat(out).contains("greedy bot won with " + verdict.get("scores").get(1) + " points");
  }
}
