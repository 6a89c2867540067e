package io.github.tilewright.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Reads the body of a request, which holds one of the server's threads for as long as it takes. */
final class Body {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  private Body() {}

  /** The deadline ends a slow upload, and Jetty's idle timeout of 30 seconds a stalled one. */
  static String read(InputStream in, Stopwatch waited) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try {
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (body.size() == Limits.MESSAGE_BYTES) {
          throw new Refusal(
              413, "too-big", "a message has at most " + Limits.MESSAGE_BYTES + " bytes");
        }
        if (waited.elapsed().compareTo(DEADLINE) > 0) {
          throw unfinished();
        }
        body.write(next);
      }
    } catch (IOException e) {
      throw unfinished();
    }
    return body.toString(UTF_8);
  }

  private static Refusal unfinished() {
    return new Refusal(
        408, "too-slow", "a request must arrive whole within " + DEADLINE.toSeconds() + " seconds");
  }
}
