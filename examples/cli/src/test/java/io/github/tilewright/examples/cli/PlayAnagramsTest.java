package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayAnagramsTest extends CliFixture {
  private String play(Path saved, String... typed) {
    Cli.Result result = cli.typing(typed).run("play", "--resume", saved);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sob                  | 1 write SOB
          cart                 | 1 steal CAT CART
          traced               | 1 steal CAT RED TRACED
          STEAL cat red crated | 1 steal CAT RED CRATED
          2 sob                | 2 write SOB
          """)
  void aTypedWordIsTheClaimThatGainsMost(String typed, String move) {
    Path saved = cli.record("anagrams", 2, "pool BCRSOAT", "word 2 CAT", "word 2 RED");

    play(saved, typed);

    assertThat(saved).content().endsWith("\n" + move + "\n");
  }

  @Test
  void aRefusalIsAboutWhatThePlayerMeant() {
    Path saved = cli.record("anagrams", 1, "pool S", "word 1 CAT", "bag E");

    assertThat(play(saved, "cats", "cart", "2 cast", "cat cast", "/done", "/hint"))
        .containsSubsequence(
            "CAT",
            "CART needs R",
            "No person sits in seat 2",
            "Type one word",
            "The bag still has 1 tile",
            "steal CAT ");
    assertThat(saved).content().doesNotContain("steal");
  }

  @Test
  void inAPipeEachEmptyLineMovesTheGameOnAndUndoPassesOverFlips() {
    Path saved = cli.record("anagrams", 1, "bag CATR");

    String out = play(saved, "", "", "", "cat", "/flip", "/undo", "act", "", "cart", "/done");

    assertThat(out).contains("Took back: write CAT", "Final score: 2");
    assertThat(saved).content().endsWith("1 flip\n1 write ACT\n1 flip\n1 steal ACT CART\n1 done\n");
  }

  @Test
  @Timeout(value = 60, threadMode = SEPARATE_THREAD) // A game that waits for a key never ends.
  void atAConsoleTheGameGoesOnWhileNobodyTypes() {
    Path saved = cli.record("anagrams", 2, "name 2 greedy bot", "bag JOY");

    String out =
        cli.atAConsole()
            .ticking(Duration.ofMinutes(1))
            .silentUntil("greedy bot: 1 point, done")
            .typing("/done")
            .run("play", "--resume", saved, "--pace", 7)
            .out();

    assertThat(out).contains("every 7 s", "greedy bot won with 1 point");
    assertThat(saved).content().endsWith("1 flip\n2 flip\n1 flip\n2 write JOY\n2 done\n1 done\n");
  }

  @Test
  void eachPlayersWordsAreBesideTheirName() {
    Path saved = cli.record("anagrams", 2, "name 1 Ada", "word 1 CAT", "word 1 RED", "word 2 SOB");

    assertThat(play(saved)).contains("  Ada: 2 points     CAT   RED\n  Seat 2: 1 point   SOB\n");
  }

  @Test
  void botsFinishAGameThatThePersonHasLeft() {
    Path saved = cli.record("anagrams", 3, "name 2 greedy bot", "name 3 expert bot", "bag JOY");

    assertThat(play(saved, "/resign", "y")).contains("expert bot won with 1 point");
  }
}
