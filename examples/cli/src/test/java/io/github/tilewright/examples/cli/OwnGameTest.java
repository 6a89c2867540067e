package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Climb, built from its page of the manual, is a game of which the command line knows nothing. */
class OwnGameTest extends CliFixture {
  private static final ClassLoader USUAL = Thread.currentThread().getContextClassLoader();
  private static final String ADAS_RACK = "C A T S";
  private static final String OTHER_RACK = "R O P E";

  @BeforeAll
  static void install(@TempDir Path classes) throws IOException {
    String page = Files.readString(Path.of("../../docs/your-own-game.md"));
    int start = page.indexOf("package org.example.climb;");
    Path source = classes.resolve("Climb.java");
    Files.writeString(source, page.substring(start, page.indexOf("```", start)));
    String[] options = {
      "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", "" + classes, "" + source
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options)).isZero();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(
        services.resolve("io.github.tilewright.core.Game"), "org.example.climb.Climb");
    URL[] classPath = {classes.toUri().toURL()};
    Thread.currentThread().setContextClassLoader(new URLClassLoader(classPath, USUAL));
  }

  @AfterAll
  static void uninstall() {
    Thread.currentThread().setContextClassLoader(USUAL);
  }

  private Path adaAgainst(String rival) {
    return cli.record(
        "climb",
        2,
        "name 1 Ada",
        "name 2 " + rival,
        "rule rack 4",
        "turn 1",
        "bag V V W W J Q X",
        "hidden 1 " + ADAS_RACK,
        "hidden 2 " + OTHER_RACK);
  }

  @Test
  void itsHouseRulesAreInTheHelpAndCanBeSet() {
    Path saved = home.resolve("new.game");

    cli.run("play", "--game", "climb", "--rule", "rack=8", "--save", saved);

    assertThat(saved).content().contains("rule rack 8", "name 2 beginner bot");
    assertThat(cli.run("play", "--game", "climb", "--help").out())
        .containsPattern("rack=7 +How many tiles a player holds. It can be 3 to 10.")
        .doesNotContain("House rules of Inkwell");
  }

  @Test
  void botsPlayAMatchThatReplays() {
    cli.run("match", "--game", "climb", "--bots", "greedy,beginner", "--games", 1, "--out", home);

    assertThat(cli.run("replay", home.resolve("climb-0001.game")).out())
        .contains(": over after", "greedy: ", "letters ");
  }

  @Test
  void aPlayerNeverSeesTheBagOrTheBotsRack() {
    Path saved = adaAgainst("greedy bot");

    String out =
        cli.typing("/score", "/hint", "/moves", "dog", "write dog", "cats", "/undo")
            .run("play", "--resume", saved)
            .out();

    assertThat(out)
        .contains("hidden 1 " + ADAS_RACK, "hidden 2 4", "write CAST")
        .contains("No legal move ends in \"dog\"", "DOG needs D, O and G")
        .contains("Ada climbed to CATS.", "greedy bot passed.", "Took back: write CATS")
        .doesNotContain(OTHER_RACK, "E O P R", "ROPE", "J Q X");
  }

  @Test
  void theScreenIsWipedBetweenOnePersonsViewAndTheNext() {
    String out =
        cli.atAConsole().typing("", "cat", "").run("play", "--resume", adaAgainst("Bo")).out();

    assertThat(List.of(out.split("\033\\[2J", -1)))
        .satisfiesExactly(
            adas ->
                assertThat(adas)
                    .containsSubsequence("Climb.", "only Ada can see", ADAS_RACK)
                    .doesNotContain(OTHER_RACK),
            bos ->
                assertThat(bos)
                    .containsSubsequence("Ada climbed to CAT.", "only Bo can see", OTHER_RACK)
                    .contains("hidden 1 4"));
  }

  @Test
  @Timeout(60)
  void aClockThatRunsOutWipesTheScreenBeforeTheNextPersonsView() {
    Path saved =
        cli.record(
            "climb",
            3,
            "rule rack 4",
            "turn 1",
            "bag V V W W J Q X",
            "hidden 1 " + ADAS_RACK,
            "hidden 2 " + OTHER_RACK,
            "hidden 3 L I N K");
    cli.atAConsole().ticking(Duration.ofMinutes(1)).typing("").silentUntil("only Seat 2 can see");

    String[] screens =
        cli.run("play", "--resume", saved, "--clock", "3m").out().split("\033\\[2J", -1);

    assertThat(screens[0]).contains(ADAS_RACK).doesNotContain(OTHER_RACK);
    assertThat(screens[1])
        .containsSubsequence("Seat 1 ran out of time", "only Seat 2 can see")
        .doesNotContain(OTHER_RACK);
  }

  @Test
  void aReplayIsASpectatorsView() {
    Path picture = home.resolve("climb.svg");

    String out = cli.run("replay", "--svg", picture, adaAgainst("Bo")).out();

    assertThat(out).contains("hidden 1 4", "Waiting for Ada").doesNotContain(ADAS_RACK, OTHER_RACK);
    assertThat(picture).content().contains("hidden 1 4").doesNotContain(ADAS_RACK, OTHER_RACK);
  }
}
