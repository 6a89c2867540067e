package io.github.tilewright.scoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.tilewright.dictionary.internal.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/**
 * Replays the kept inputs. To fuzz one target: {@code JAZZER_FUZZ=1 mvn -Dquick -pl scoring -am
 * test -Dtest='TileSetFuzzTest#csv' -Dsurefire.failIfNoSpecifiedTests=false}.
 */
class TileSetFuzzTest {
  private interface Parse {
    TileSet get() throws IOException;
  }

  @FuzzTest(maxDuration = "30s")
  void csv(byte[] file) throws IOException {
    readsBackOrIsRefused(() -> TileSet.read("fuzz", new ByteArrayInputStream(file)));
  }

  @FuzzTest(maxDuration = "30s")
  void distribution(byte[] text) throws IOException {
    readsBackOrIsRefused(() -> TileSet.of("fuzz", new String(text, UTF_8)));
  }

  /** A record carries a set as its distribution, and its tiles as a row. */
  private static void readsBackOrIsRefused(Parse parse) throws IOException {
    TileSet set;
    try {
      set = parse.get();
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal)
          .isExactlyInstanceOf(IllegalArgumentException.class)
          .hasMessage(Text.printable(refusal.getMessage()));
      return;
    }
    assertThat(TileSet.of("fuzz", set.distribution())).isEqualTo(set);
    List<Tile> kinds = set.tiles().stream().distinct().toList();
    assertThat(set.parse(Text.join("", kinds))).isEqualTo(kinds);
  }
}
