package io.github.tilewright.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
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
  void aPackedListServesWhereItsTextDid() {
    Path text = cli.file("club.txt", "chico", "ñu");
    Path packed = home.resolve("club.packed");
    Path saved = home.resolve("saved.game");
    cli.run("play", "--tiles", "spanish", "--words", text, "--save", saved);

    assertThat(cli.run("words", text, "--tiles", "spanish", "--pack", packed).out()).isEmpty();

    assertThat(cli.run("words", packed, "--tiles", "spanish").out()).isEqualTo("CHICO\nÑU\n");
    assertThat(cli.run("replay", saved, "--words", packed).status()).isZero();
    assertThat(cli.run("words", packed).err()).contains("packed for another alphabet");
    assertThat(cli.run("words", text, "--pack", text).err()).contains("over the list itself");
    assertThat(text).content(UTF_8).contains("ñu");
  }

  @Test
  void aGuessAboutATileSetIsShown() {
    Path tiles = cli.file("mine.csv", "Kirjain,Pisteet,Määrä", "A,1,9");

    assertThat(cli.typing("aa").run("words", "-", "--tiles", tiles).err())
        .contains("warning: ", "the count of A was read as 1 and its value as 9");
  }

  @Test
  void aGameSavedOnAnOlderReadingOpensAsTheRefusalSays() {
    Path list = cli.file("list.py", "words = ['owl',\"cat\",\"dog\",\"hen\",\"pig\"]");
    Path saved = home.resolve("saved.game");
    cli.run("play", "--words", cli.file("misread", "cat", "dog", "hen"), "--save", saved);

    assertThat(cli.run("play", "--resume", saved, "--words", list).err())
        .contains("with --form inline --separator \",\" --skip-lines 0");

    Cli.Result former =
        cli.run(
            "play",
            "--resume",
            saved,
            "--words",
            list,
            "--form=inline",
            "--separator=,",
            "--skip-lines=0");
    assertThat(former.status()).isZero();
    Cli.Result better =
        cli.typing("/define owl", "/pass")
            .run("play", "--resume", saved, "--words", list, "--allow-other-lexicon");
    assertThat(better.out()).contains("OWL is a word");
    assertThat(cli.run("play", "--resume", saved, "--words", list).status()).isZero();
  }

  @Test
  void aPlayerMayAskWhatAWordMeans() {
    Path list = cli.file("list", "BAT\ta club", "BAT\tan \u001b[1manimal", "CAFÉ\ta bar", "DOG");

    String out =
        cli.typing("/define bat", "/define Café", "/define dog", "/define cow", "/define")
            .run("play", "--words", list)
            .out();

    assertThat(out)
        .contains(
            "BAT: a club",
            "BAT: an ",
            "CAFE: a bar",
            "does not define it",
            "COW is not in",
            "Type one word")
        .doesNotContain("\u001b");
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
