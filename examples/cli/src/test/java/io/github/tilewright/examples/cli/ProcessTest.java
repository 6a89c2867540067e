package io.github.tilewright.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;

/** What only a process of its own can show: signals, and the real console. */
class ProcessTest extends CliFixture {
  private static Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // This console, the default on JDK 22 to 24, exists even in a pipe.
    command.addAll(List.of("-Djdk.console=jdk.internal.le", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
    process.environment().put("TERM", "xterm");
    process.environment().remove("NO_COLOR");
    return process.start();
  }

  private static void awaitText(InputStream output, String text) throws IOException {
    StringBuilder seen = new StringBuilder();
    while (seen.indexOf(text) < 0) {
      int next = output.read();
      assertThat(next).as("the output ended after: %s", seen).isNotNegative();
      seen.append((char) next);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSignalStopsTheClocksAndPrintsAGameThatCouldNotBeSaved() throws Exception {
    Path saved = cli.record("inkwell", 2, "inkwell C A T");
    Process game = start("play", "--resume", saved.toString(), "--clock", "5m");
    try {
      awaitText(game.getInputStream(), "Time left");
      Files.delete(saved);
      Files.createDirectory(saved);
      game.getOutputStream().write("a\n".getBytes(UTF_8));
      game.getOutputStream().flush();
      awaitText(game.getInputStream(), "Seat 1 took");
    } finally {
      // The JVM treats this signal as it does Ctrl-C. The handle leaves the pipes open.
      game.toHandle().destroy();
    }

    assertThat(new String(game.getInputStream().readAllBytes(), UTF_8))
        .contains("\ntilewright 1\n", "\n1 take A\n#clock pause ", "its record is printed above");
  }

  @Test
  void theLibrarysLogDoesNotRepeatTheWarningOfEnglishWords() throws Exception {
    Process game = start("play", "--tiles", "french", "--save", home.resolve("a.game").toString());
    game.getOutputStream().close();

    assertThat(new String(game.getInputStream().readAllBytes(), UTF_8))
        .containsOnlyOnce("french tiles");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_22)
  void aPipeGetsNoColour() throws Exception {
    Process replay = start("replay", cli.record("inkwell", 2, "inkwell C A T").toString());

    assertThat(new String(replay.getInputStream().readAllBytes(), UTF_8))
        .contains("playing after 0 moves")
        .doesNotContain("\033");
  }
}
