package io.github.tilewright.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the command line in this process, as a user in a scratch folder would. */
final class Cli {
  static final Path CASES = Path.of("../../core/src/test/resources/cases");
  static final String CASE_WORDS = CASES.resolve("words.txt").toString();

  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path home;
  private String input = "";
  private Duration tick = Duration.ZERO;
  private Instant now = Instant.parse("2030-01-01T12:00:00Z");
  private boolean console;
  private String cue = "";
  private String beforeTheCue = "";

  record Result(int status, String out, String err) {
    JsonNode json() {
      return parse(out);
    }
  }

  Cli(Path home) {
    this.home = home;
  }

  static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Types some lines into the next command. */
  Cli typing(String... lines) {
    input = String.join("\n", lines) + "\n";
    return this;
  }

  /** Lets some time pass whenever the clock is read. */
  Cli ticking(Duration step) {
    tick = step;
    return this;
  }

  /** Lets some time pass before the next command. */
  Cli after(Duration time) {
    now = now.plus(time);
    return this;
  }

  /** Makes the next commands think that a person is watching. */
  Cli atAConsole() {
    console = true;
    return this;
  }

  /** Waits until some text has been shown. Lines that are typed after this call come only then. */
  Cli silentUntil(String shown) {
    beforeTheCue = input;
    input = "";
    cue = shown;
    return this;
  }

  private InputStream keyboard(ByteArrayOutputStream screen, String cue) {
    return new FilterInputStream(new ByteArrayInputStream(input.getBytes(UTF_8))) {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        while (!screen.toString(UTF_8).contains(cue)) {
          Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
        }
        return super.read(bytes, offset, length);
      }
    };
  }

  Result run(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream(beforeTheCue.getBytes(UTF_8)), keyboard(out, cue));
    beforeTheCue = "";
    input = "";
    cue = "";
    Map<String, String> environment = Map.of("HOME", home.toString(), "TERM", "xterm");
    Terminal terminal =
        new Terminal(in, out, err, console, environment, () -> now = now.plus(tick));
    int status = Main.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  Path file(String name, String... lines) {
    try {
      return Files.write(home.resolve(name), List.of(lines));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A record, given its lines after the first three. */
  Path record(String game, int players, String... lines) {
    String header = "tilewright 1\ngame " + game + "\nplayers " + players;
    return file(game + Arrays.hashCode(lines) + ".game", header, String.join("\n", lines));
  }
}
