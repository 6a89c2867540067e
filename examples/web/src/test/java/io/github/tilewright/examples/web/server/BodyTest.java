package io.github.tilewright.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import java.io.ByteArrayInputStream;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BodyTest {
  private static String readAByteASecond(String text) {
    ByteArrayInputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    Ticker clock =
        new Ticker() {
          @Override
          public long read() {
            return TimeUnit.SECONDS.toNanos(-in.available());
          }
        };
    return Body.read(in, Stopwatch.createStarted(clock));
  }

  @Test
  void aTrickleIsRefusedAtTheDeadline() {
    assertThat(readAByteASecond("{\"é\": 1}")).isEqualTo("{\"é\": 1}");
    assertThatThrownBy(() -> readAByteASecond(" ".repeat(11)))
        .hasMessage("a request must arrive whole within 10 seconds");
  }
}
