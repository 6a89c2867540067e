package io.github.tilewright.live;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.NotationException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeControlTest {
  @Test
  void eachControlHasATextThatReadsBack() {
    Map<String, TimeControl> controls =
        Map.of(
            "none", TimeControl.none(),
            "5m+2s", TimeControl.bank(ofMinutes(5), ofSeconds(2)),
            "1h30m", TimeControl.bank(ofMinutes(90), ZERO),
            "3d/move", TimeControl.perMove(ofDays(3)),
            "1d0.000000001s/game", TimeControl.total(ofDays(1).plus(ofNanos(1))),
            "0.25s/flip", TimeControl.flipEvery(ofMillis(250)),
            "30s/move,forfeit:3,10m/game",
                TimeControl.total(ofMinutes(10))
                    .and(TimeControl.perMove(ofSeconds(30)).forfeitAfter(3)));
    controls.forEach(
        (text, control) -> {
          assertThat(control).hasToString(text);
          assertThat(TimeControl.parse(text)).isEqualTo(control).hasSameHashCodeAs(control);
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' 5M + 2S '                    | 5m+2s
          300s+0s                        | 5m
          10m/game, 90s / move           | 1m30s/move,10m/game
          none,5s/flip                   | 5s/flip
          """)
  void itReadsAsPeopleType(String typed, String written) {
    assertThat(TimeControl.parse(typed)).hasToString(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                           | 1  | each time needs its unit
          5+2                          | 1  | each time needs its unit
          5m,30s/turn                  | 4  | parts like 5m+2s, 30s/move
          -5m                          | 1  | a bank must be more than zero
          0s/move                      | 1  | a limit per move must be more than zero
          5m+-2s                       | 1  | an increment cannot be negative
          36501d/game                  | 1  | a total is at most 36500 days
          99999999999999999999h        | 1  | each time needs its unit
          5m,3m                        | 4  | there is already a bank
          5m,forfeit:3                 | 4  | after a limit per move: 30s/move,forfeit:3
          9s/move,forfeit:0            | 9  | 1 or more idle moves
          9s/move,forfeit:1,forfeit:2  | 19 | there is already a forfeit
          """)
  void badTextIsRefusedWithItsCause(String text, int column, String cause) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> TimeControl.parse(text))
        .withMessageContaining(cause)
        .returns(column, NotationException::column);
  }

  @Test
  void aLongTextIsRefused() {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> TimeControl.parse("9".repeat(201)))
        .withMessageContaining("at most 200 characters");
  }

  @Test
  void aNegativeTimeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TimeControl.total(ofSeconds(-1)))
        .withMessage("a total must be more than zero");
  }
}
