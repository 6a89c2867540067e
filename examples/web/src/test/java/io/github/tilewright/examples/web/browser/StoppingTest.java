package io.github.tilewright.examples.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.web.Main;
import io.github.tilewright.examples.web.Site;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server process, killed and then stopped. */
class StoppingTest extends BrowserFixture {
  /** The deal is random, and a blank has no key. */
  private static final String LETTER = Board.HAND + ":not(.blank)";

  private Process server;

  @AfterEach
  void kill() throws InterruptedException {
    if (server != null) {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void aGameOutlivesAKilledServerAndAStoppedOneLeavesOneWholeFile(
      @TempDir Path folder, @TempDir Path backup) throws Exception {
    URI address = startServer(folder, 0);
    ada.arriveAt(address);
    choose("take-two", "solitaire");
    ada.press("ready");
    ada.type(ada.find(LETTER).getText());
    showsMoves(2);

    kill();
    ada.shows("#offline", "Reconnecting…");
    ada.type(ada.find(LETTER).getText());
    String grid = ada.text("#board .tile");
    startServer(folder, address.getPort());
    showsMoves(3);
    ada.shows(".tally", "2 of 5 tiles");

    // On Windows a process can only be killed.
    Assumptions.assumeTrue(server.supportsNormalTermination());
    server.destroy();
    server.waitFor();
    assertThat(folder.resolve("games.db-wal")).doesNotExist();
    Files.copy(folder.resolve("games.db"), backup.resolve("games.db"));
    try (Site restored = new Site(backup)) {
      ada.open(restored.address().resolve(URI.create(ada.address()).getPath() + "#watch"));
      ada.shows("#board .tile", grid);
    }
  }

  private URI startServer(Path folder, int port) throws IOException {
    server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--port=" + port,
                "--db=" + folder.resolve("games.db"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String greeting = server.inputReader(UTF_8).readLine();
    assertThat(greeting).startsWith("Play at http://127.0.0.1:");
    return URI.create(greeting.substring("Play at ".length()));
  }
}
