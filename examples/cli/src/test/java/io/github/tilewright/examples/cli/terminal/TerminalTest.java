package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void aWaitEndsAndLosesNothingOfAHalfTypedLine() throws IOException {
    PipedOutputStream keys = new PipedOutputStream();
    OutputStream nowhere = OutputStream.nullOutputStream();

    Terminal terminal =
        new Terminal(new PipedInputStream(keys), nowhere, nowhere, true, Map.of(), Instant::now);

    keys.write("ca".getBytes(UTF_8));
    assertThat(terminal.awaitLine(Duration.ofMillis(3))).isFalse();

    keys.write("t\n".getBytes(UTF_8));
    keys.flush();
    assertThat(terminal.awaitLine(Duration.ofDays(1))).isTrue();
    assertThat(terminal.ask("")).contains("cat");
  }
}
