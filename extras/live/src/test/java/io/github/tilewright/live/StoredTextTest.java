package io.github.tilewright.live;

import static io.github.tilewright.live.Games.ONE;
import static io.github.tilewright.live.Games.TWO;
import static io.github.tilewright.live.Games.advance;
import static io.github.tilewright.live.Games.at;
import static io.github.tilewright.live.Games.inkwell;
import static io.github.tilewright.live.Games.left;
import static io.github.tilewright.live.Games.parse;
import static io.github.tilewright.live.Games.play;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.io.Resources;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.record.GameRecord;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredTextTest {
  /** Format 1, as 1.2.0 writes it. Every later version must read it. */
  private final String golden = Resources.toString(Resources.getResource("format-1.game"), UTF_8);

  StoredTextTest() throws IOException {}

  private static LiveGame goldenGame() {
    LiveGame live = inkwell("1m+2s,30s/move,forfeit:2,10m/game").withName(ONE, "Ada");
    live = play(live, "1 steal RATE WATER", 4.25).pause(at(10)).resume(at(3_600));
    return advance(play(live, "1 take E", 3_630), 4_000);
  }

  @Test
  void theGoldenTextIsWrittenAndRead() {
    assertThat(goldenGame().toText()).isEqualTo(golden);
    LiveGame read = parse(golden);
    assertThat(read).isEqualTo(goldenGame()).hasSameHashCodeAs(goldenGame());
    assertThat(left(read, ONE, 5_000)).hasSeconds(30);
    assertThat(left(read, TWO, 5_000)).hasSeconds(2);
    assertThat(read.record().toText()).doesNotContain("clock");
  }

  @Test
  void theTextIsARecordTooAndKeepsItsTimesAsOne() {
    GameRecord<?> record = GameRecord.parse(golden);
    assertThat(record).isEqualTo(goldenGame().record());
    assertThat(parse(record.toText())).isEqualTo(goldenGame());
    assertThat(LiveGame.hasClock(golden)).isTrue();
    assertThat(LiveGame.hasClock(goldenGame().record().toText())).isFalse();
  }

  @Test
  void newClocksOnSuchARecordLeaveTheOldTimesAsComments() {
    LiveGame again = LiveGame.start(GameRecord.parse(golden).undo(), TimeControl.none(), at(0));
    assertThat(parse(again.toText())).isEqualTo(again);
    assertThat(again.toText()).contains("# clock move 2026-12-25T12:00:04.250Z\n");
  }

  @Test
  void notesAreKeptAndCannotForgeATime() {
    GameRecord<?> noted = goldenGame().record().upTo(1).withNote(0, "clock pause 2026\n#clock x");
    LiveGame live = play(LiveGame.start(noted, TimeControl.none(), at(0)), "2 take E", 1);
    assertThat(parse(live.toText()).record().note(0)).isEqualTo(noted.note(0));
  }

  @Test
  void itIsReadAsEditorsSaveIt() {
    String untidy =
        "\uFEFF" + golden.replace("#clock move ", "\n \t#CLOCK  Move\t").replace("\n", " \r\n");
    assertThat(parse(untidy)).isEqualTo(goldenGame());
    assertThat(parse(golden.strip().replace('\n', '\r'))).isEqualTo(goldenGame());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?m)^#clock.*\\n            |                        | 1  | not a live game
          format 1                    | format 2               | 16 | perhaps a newer one
          control 1m                  | control -1m            | 17 | a bank must be more than zero
          [#]clock control.*\\n         |                        | 17 | expected the line "#clock control"
          (?s)#clock start.*          |                        | 17 | "#clock start" is missing
          12:00:04.250Z               | noon                   | 19 | expected an instant
          2026-12-25T13:00:00Z        | +99999-01-01T00:00:00Z | 22 | not in the years
          12:00:10Z                   | 12:00:01Z              | 21 | earlier than the one before
          12:00:04.250Z               | 12:00:31Z              | 19 | ran out before this, at 2026-12-25T12:00:30Z
          12:00:04.250Z               | 12:00:30Z              | 19 | ran out at this instant
          13:00:24.250Z               | 13:00:24Z              | 23 | no clock ran out then
          [#]clock pause.*\\n           |                        | 21 | ran out before this
          clock resume                | clock pause            | 22 | must take turns
          clock pause                 | clock nap              | 21 | expected move, timeout, pause or resume
          [#]clock move.*250Z\\n        |                        | 19 | no #clock line to give its time
          host forfeit.*\\n           |                        | 27 | no move follows
          1 take E                    | 1 take Z               | 26 | Z
          (?s)(game.*)(#clock format.*?Z\\n) | $2$1            | 3  | after the header
          """)
  void damageIsRefusedWithItsLineAndCause(String part, String damage, int line, String cause) {
    String damaged = golden.replaceAll(part, damage == null ? "" : damage);
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> parse(damaged))
        .withMessageContaining(cause)
        .returns(line, NotationException::line);
  }
}
