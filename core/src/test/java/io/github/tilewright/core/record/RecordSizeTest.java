package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Ruling;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A record never grows past the size that can be read. */
class RecordSizeTest {
  private static final int MEGABYTE = 1 << 20;
  private static final String START = inkwellText("inkwell E S T; 1 take E");
  private static final GameRecord<GameState> RECORD = READER.parse(START).orElseThrow();

  @Test
  void aNoteThatWouldNotReadBackIsRefused() {
    for (String note :
        List.of("x".repeat(17 * MEGABYTE), "語".repeat(6 * MEGABYTE), "\7".repeat(2 * MEGABYTE))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RECORD.withNote(0, note))
          .withMessage("as a record has it, this comment is larger than the limit of 16 MB");
    }
  }

  @Test
  void aCommentThatGrowsPastTheLimitIsUnreadable() {
    String comment = "#" + "\7".repeat(2 * MEGABYTE) + "\n";

    for (String text : List.of(comment + START, START + comment, START + comment + "2 take S")) {
      assertUnreadable(() -> READER.parse(text), "larger than the limit of 16 MB");
    }
  }

  @Test
  void aFullRecordTakesOnlyARulingAndStillReadsBack() {
    GameRecord<GameState> named = RECORD.withName(ONE, "Al").withName(ONE, "Zoe").withTag("a", "b");
    int room = 15 * MEGABYTE - named.toText().length() - "# \n".length();
    GameRecord<GameState> full = named.withNote(0, "x".repeat(room));
    GameRecord<GameState> stopped = full.play(Ruling.stop());

    assertThatIllegalArgumentException().isThrownBy(() -> full.withName(ONE, "Zoé"));
    assertThatIllegalArgumentException().isThrownBy(() -> full.withTag("c", "d"));
    assertThat(refusal(full.attempt(full.state().parseMove(TWO, "take S"))))
        .isEqualTo("[unwritable] the game's record is full");
    assertThat(READER.parse(stopped.toText()).orElseThrow()).isEqualTo(stopped);
    assertThat(stopped.withName(ONE, "Eve").nameOf(ONE)).isEqualTo("Eve");
    assertThat(stopped.withNote(0, "Short").note(0)).hasValue("Short");
  }

  @Test
  void aControlCharacterCountsAsItIsSpelledOut() {
    int count = 15 * MEGABYTE / 8 - 1_000;

    assertThat(RECORD.withNote(0, "\7".repeat(count)).note(0).get().length()).isEqualTo(8 * count);
  }

  @Test
  void theStartAndEveryCommentCountTowardsTheLimit() {
    GameRecord<GameState> commented =
        READER.parse("# The final.\n" + START + "# Adjourned for tea.\n").orElseThrow();
    String note = "x".repeat(15 * MEGABYTE - commented.toText().length() - "# \n".length());

    assertThat(commented.withNote(0, note).toText().length()).isEqualTo(15 * MEGABYTE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> commented.withNote(0, note + "x"))
        .withMessage("a record's moves, notes and tags have a limit of 15 MB");
  }
}
