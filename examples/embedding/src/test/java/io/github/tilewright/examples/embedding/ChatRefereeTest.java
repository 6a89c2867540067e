package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChatRefereeTest {
  private final ChatReferee referee =
      new ChatReferee(Shuffle.exactly(TileSet.english().parse("CATDOGSERIN")));

  @Test
  void refereesInkwell() {
    assertThat(referee.reply("ada", " New Inkwell bob"))
        .isEqualTo("Bag 2, inkwell CATDOGSER | *ada 0: [] [] | bob 0: [] []");
    assertThat(referee.reply("bob", "take c")).startsWith("Refused:");
    assertThat(referee.reply("eve", "take c")).isEqualTo("You are not in this game.");
    assertThat(referee.reply("eve", "new take-two")).startsWith("A game is going on");
    for (String letter : List.of("c", "a", "t")) {
      assertThat(referee.reply("ada", "take " + letter)).startsWith("ada t");
      referee.reply("bob", "pass");
    }
    assertThat(referee.reply("ada", "write tac")).startsWith("Refused: TAC ");
    assertThat(referee.reply("ada", "write cat")).contains("CAT");
    assertThat(referee.reply("eve", "show")).contains("ada 5: [] [CAT] | *bob 0");
    assertThat(referee.reply("bob", "resign")).contains("ada won");
    assertThat(referee.reply("eve", "new take-two")).startsWith("Bag 6");
  }

  @Test
  void refereesTakeTwo() {
    referee.reply("ada", "new take-two");
    referee.reply("ada", "ready");
    referee.reply("ada", "lay CAT");

    assertThat(referee.reply("ada", "show")).contains("ada 2: [D, O]").endsWith("CAT");
    assertThat(referee.reply("ada", "call")).startsWith("Refused:");
    referee.reply("ada", "lay CAT/O/D");
    assertThat(referee.reply("ada", "call")).contains("G", "S").doesNotContain("Refused");
  }

  @Test
  void anyTextGetsOnePrintableLine() {
    assertThat(referee.reply("ada", "new inkwell b c d e f g h i")).startsWith("No game:");
    for (int round = 0; round < 2; round++) {
      for (String text :
          List.of("", "new", "new chess", "write wa7er", "\uD83D\uDE00", "a\nb\u001b[2J", "show")) {
        assertThat(referee.reply("ada", text)).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
      }
      assertThat(referee.reply("ada", "new inkwell \u001b[2Jbob")).doesNotContain("\u001b");
    }
  }
}
