package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwoState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTakeTwoTest extends CliFixture {
  private Path saved;

  private String play(String hand, String... typed) {
    saved = cli.record("take-two", 1, "hand 1 " + hand);
    return cli.typing(typed).run("play", "--resume", saved).out();
  }

  private String grid() throws IOException {
    GameRecord<GameState> record = RecordReader.standard().read(saved).orElseThrow();
    return record.as(TakeTwoState.class).state().view().grid(Seat.of(1)).toText();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CATOP  | cat 0,0 across; top 0,2 down               | CAT/..O/..P
          CATOP  | CAT -1 -2 A; top down from -1, 0           | -1,-2 CAT/..O/..P
          CATO?  | cat; top 0,2 d                             | CAT/..O/..?P
          CAT?   | c?at                                       | C?AT
          CATO   | cat; o 0,1                                 | COT
          CAT    | cat; act 0,0 a                             | ACT
          CATUP  | cat; cup                                   | CAT/U../P..
          CATOP  | cat; top 0,2; 2                            | CAT/..O/..P
          CATOP  | cat; top 0,2 d; /lift top                  | CAT
          CATOP  | cat; top 0,2 d; /lift 0,0 0 1              | 0,2 T/O/P
          CATOP  | cat; /move 0,1 5,5                         | 5,4 CAT
          CATOP  | cat; /clear                                | -
          CATOP  | cat; /clear; /undo                         | CAT
          """)
  void typedLinesMakeGrids(String hand, String lines, String grid) throws IOException {
    play(hand, lines.split(";"));

    assertThat(grid()).isEqualTo(Crossword.parse(grid).toText());
  }

  @Test
  void mistakesAreExplainedAndChangeNothing() throws IOException {
    String out =
        play(
            "CATS",
            "cat",
            "dog 5,5 a",
            "s 10001,0",
            "s 99999999999,0",
            "s? 0,3",
            "/lift 4,4",
            "/lift dog",
            "/move 0,0",
            "/call",
            "/keep 0,0",
            "zoo");

    assertThat(out)
        .contains(
            "lack D, O and G",
            "beyond the limit",
            "Type a word, a cell",
            "A ? goes before",
            "no tile at 4,4",
            "DOG is not on the grid",
            "Name two cells",
            "still to place S",
            "ZOO fits nowhere");
    assertThat(grid()).isEqualTo("0,0 CAT");
  }

  @Test
  void invalidRunsAreMarkedAndTheLastCallOnThemIsConfirmed() {
    String out =
        play(
            "CATXDOG",
            "cat",
            "txd 0,2 d",
            "dog 2,2 a",
            "/call",
            "n",
            "/call",
            "y",
            "cat",
            "/keep 2, 2");

    assertThat(out)
        .contains("X*", "Not words: TXD 0,2 down", "Building has ended", "Final score: -8");
    assertThat(saved).content().containsOnlyOnce("1 call").endsWith("1 keep 2,2\n");
  }

  @Test
  void aHintCanBeLaid() {
    assertThat(play("QUIZ", "/hint", "/auto", "/call")).contains("Make QUIZ", "Final score: 22");
  }

  @Test
  void aTileThatFitsNowhereIsDumpedAsTheHintSays() {
    saved = cli.record("take-two", 1, "rule dump 2", "hand 1 OFQ", "bag EEE");

    String out =
        cli.typing("of", "/hint", "/dump", "/dump o", "/dump q")
            .run("play", "--resume", saved)
            .out();

    assertThat(out).contains("Type /dump Q", "Name one tile", "no O off your grid", "drew E E");
    assertThat(saved).content().containsOnlyOnce("1 dump").endsWith("1 dump Q\n");
  }

  @Test
  void aDumpIsRefusedWithoutItsRule() {
    assertThat(play("CAT", "/dump c")).contains("played without dumping");
  }

  @Test
  void underFirstOutTheCallerBeatsAHigherScore() {
    String rules = "rule check-words on-call\nrule win first-out";
    saved =
        cli.record(
            "take-two", 2, "name 2 greedy bot", rules, "hand 1 GO", "hand 2 QUIZV", "2 lay QUIZ");

    assertThat(cli.typing("go", "/call").run("play", "--resume", saved).out())
        .contains("greedy bot: 18 points", "Seat 1: 3 points", "Seat 1 went out first, and won.");
  }

  @Test
  void botsCallOnlyWhenTheirTimeHasCome() {
    Path early = race("hand 2 AT", Duration.ZERO, "to");
    Path late = race("hand 2 AT ", Duration.ofMinutes(1), "to");

    assertThat(early).content().doesNotContain("2 call");
    assertThat(late).content().contains("2 call");
  }

  @Test
  void botsPlayOnWhileThePersonIsStuck() {
    assertThat(race("hand 2 AT", Duration.ZERO, "/stuck")).content().endsWith("2 call 0\n");
  }

  private Path race(String hand, Duration tick, String typed) {
    Path record =
        cli.record("take-two", 2, "name 2 greedy bot", "hand 1 TO", hand, "bag EEEEEEEEAAAA");
    cli.ticking(tick).typing(typed).run("play", "--resume", record);
    return record;
  }

  @Test
  void aWholeGameAgainstBotsEndsAndReplays() {
    Path record = home.resolve("race.game");
    String[] typed = "/auto\n/stuck\n".repeat(20).split("\n");

    String out =
        cli.typing(typed)
            .run(
                "play",
                "--game",
                "take-two",
                "--bots",
                "greedy,greedy",
                "--untimed",
                "--steps",
                20_000,
                "--seed",
                5,
                "--save",
                record)
            .out();

    assertThat(out).contains("The game is over.", "greedy bot 2: ");
    assertThat(cli.run("replay", "--json", record).json().get("status").asText()).isEqualTo("over");
  }
}
