package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WordsTest extends CliFixture {
  @Test
  void wordsGoToStandardOutputAndTheReportToStandardError() {
    Cli.Result result = cli.run("words", cli.file("list", "water", "café", "it's", "cat", "cat"));

    assertThat(result.out()).isEqualTo("CAFE\nCAT\nWATER\n");
    assertThat(result.err()).contains("3 words", "1 repeated", "it's", "line 3");
  }

  @Test
  void theTileSetGivesTheOrder() {
    Path list = cli.file("list", "chico", "ñu", "oso", "cuna");

    assertThat(cli.run("words", list, "--tiles", "Spanish").out())
        .isEqualTo("CUNA\nCHICO\nÑU\nOSO\n");
  }

  @Test
  void aTileSetMayComeFromAFile() {
    Path tiles = cli.file("mine.csv", "T,2,1,0", "A,2,1,1");

    assertThat(cli.typing("at", "ta", "cat").run("words", "-", "--tiles", tiles).out())
        .isEqualTo("TA\nAT\n");
  }

  @Test
  void optionsOverrideGuesses() {
    Path table = cli.file("table", "skip me", "cat|chat", "dog|chien", "rome|Rome");

    Cli.Result result =
        cli.run(
            "words",
            table,
            "--form=table",
            "--separator=|",
            "--column=2",
            "--skip-lines=1",
            "--drop-names",
            "--encoding=latin1");

    assertThat(result.out()).isEqualTo("CHAT\nCHIEN\n");
    assertThat(result.err()).contains("ISO-8859-1");
  }

  @Test
  void aLargeListShowsProgress() {
    Path list = cli.file("list", "cat\n".repeat(500_001));

    assertThat(cli.run("words", list).err()).contains("500,000 entries so far");
  }

  @Test
  void aListWithNoWordsFailsWithItsCause() {
    Cli.Result result = cli.run("words", cli.file("empty"));

    assertThat(result.status()).isOne();
    assertThat(result.err()).startsWith("tilewright: ").contains("empty").hasLineCount(1);
  }
}
