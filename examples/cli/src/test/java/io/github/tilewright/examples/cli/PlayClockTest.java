package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = SEPARATE_THREAD) // A game that waits for a key never ends.
class PlayClockTest extends CliFixture {
  private static final Duration QUICKLY = Duration.ofMinutes(1);

  private Path inkwell(String... lines) {
    return cli.record("inkwell", 2, "rule pass free", "inkwell A B C", String.join("\n", lines));
  }

  private String play(Path saved, String clock) {
    Cli.Result result = cli.run("play", "--resume", saved, "--clock", clock);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  @Test
  void aLeaderWhoseFlagFallsLosesOnTime() {
    Path saved = inkwell("name 1 Ada", "name 2 greedy bot", "word 1 QUIZ");
    cli.atAConsole().ticking(QUICKLY).silentUntil("The game is over");

    assertThat(play(saved, "3m"))
        .containsSubsequence(
            "▸ Ada 3:00",
            "greedy bot 3:00",
            "▸ Ada 1:00",
            "Ada (forfeited: time)",
            "greedy bot won");
    assertThat(saved).content().contains("host forfeit 1 time");
    assertThat(cli.run("replay", "--json", saved).json().get("ending").asText())
        .isEqualTo("forfeit");
  }

  @Test
  void anIdleMoveIsPlayedAndTheBotAnswersWhileNobodyTypes() {
    Path saved = inkwell("name 2 greedy bot", "rack 2 QUIZ");
    cli.ticking(Duration.ofSeconds(10)).silentUntil("The game is over");

    assertThat(play(saved, "30s/move,forfeit:2"))
        .containsSubsequence("Seat 1 passed", "greedy bot ", "Inkwell", "(forfeited: absent)");
    assertThat(saved)
        .content()
        .containsOnlyOnce("1 pass")
        .contains("\n2 ", "host forfeit 1 absent");
  }

  @Test
  void takeTwosBotsCallWhileNobodyTypesUntilTheTotalStopsTheGame() {
    Path saved =
        cli.record(
            "take-two",
            2,
            "name 2 greedy bot",
            "hand 1 TO",
            "hand 2 AT",
            "bag " + "E".repeat(12) + "A".repeat(8));
    cli.ticking(Duration.ofSeconds(10)).silentUntil("The game is over");

    assertThat(play(saved, "2m/game")).contains("The game was stopped. greedy bot won");
    assertThat(saved).content().containsSubsequence("2 call 0", "host stop");
  }

  @Test
  void theClocksAreSavedAndStandStillUntilTheGameIsResumed() {
    Path saved = inkwell();
    cli.typing("a", "b", "/undo", "/quit");
    assertThat(play(saved, "5m+2s"))
        .containsSubsequence("▸ Seat 2 5:00", "Seat 2 5:02", "Took back: take B", "▸ Seat 2 5:00");

    assertThat(
            cli.after(Duration.ofDays(365)).typing("/rules").run("play", "--resume", saved).out())
        .contains("Time left: Seat 1 5:02   ▸ Seat 2 5:00", "clock 5m+2s");
    assertThat(cli.run("play", "--resume", saved, "--clock", "1m").err()).contains("its own clock");
  }

  @Test
  void aDamagedClockLineIsNamedAndTheFileIsLeftAlone() throws IOException {
    Path saved = inkwell();
    play(saved, "5m");
    String damaged = Files.readString(saved).replace("2030-01-01", "yesterday");
    Files.writeString(saved, damaged);

    Cli.Result result = cli.run("play", "--resume", saved);

    assertThat(result.status()).isOne();
    assertThat(result.err()).contains(saved + ": unreadable at line ");
    assertThat(saved).hasContent(damaged);
  }
}
