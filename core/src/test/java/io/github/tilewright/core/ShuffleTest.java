package io.github.tilewright.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users keep seeds, so these orders hold for good. A separate program computed them. */
class ShuffleTest {
  private static final List<Tile> A_TO_Z = TileSet.english().parse("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

  @ParameterizedTest
  @CsvSource({
    "0, GULFYMVJNKWOTHIEBZCQXDSPAR",
    "1, NDUGTLEQZHKIMXFRSAYCBOVPJW",
    "-1, WTFHNESQLRBAPODKUXGZYVIMJC"
  })
  void aSeedGivesTheSameOrderEveryTime(long seed, String order) {
    Shuffle shuffle = Shuffle.seeded(seed);

    assertThat(shuffle.arrange(A_TO_Z)).isEqualTo(TileSet.english().parse(order));
    assertThat(shuffle.arrange(A_TO_Z)).isEqualTo(TileSet.english().parse(order));
  }

  @Test
  void aSeedGivesTheSameDeal() {
    assertThat(bagOf(Inkwell.standard().deal(2, Shuffle.seeded(42))))
        .isEqualTo(
            "DUTADCVLONIEOMAEDAEAHHTAIQCIIKSBIYPEGNOTOFELGRNDN"
                + "SOOOAVNANSRTASROIEELETEYGUIWEEAITFRLPUIUXJRZEWBMR");
    assertThat(bagOf(TakeTwo.standard().deal(2, Shuffle.seeded(42))))
        .isEqualTo(
            "OIRZAAAI?EAMEX?NBOROTQFDEEWSLEGJSSUOADUTHDKTTFNONU"
                + "OTISEEEGIYMHAAOIGRLBEYENPPTRIIERLLWDCOINNREICUAVVA");
  }

  private static String bagOf(GameState game) {
    return game.snapshot().split("\nbag ")[1].replaceAll("\\s", "");
  }

  /** The JDK's {@link SplittableRandom} is SplitMix64 too. */
  @Test
  void theSeededShuffleIsFisherYatesOnSplitMix() {
    for (long seed = 100; seed < 150; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<Tile> expected = new ArrayList<>(A_TO_Z);
      for (int size = expected.size(); size > 1; size--) {
        Collections.swap(expected, size - 1, (int) ((random.nextLong() >>> 1) % size));
      }
      assertThat(Shuffle.seeded(seed).arrange(A_TO_Z)).isEqualTo(expected);
    }
  }

  @Test
  void aSecureShuffleDiffersEachTime() {
    Shuffle shuffle = Shuffle.secure();
    assertThat(shuffle.arrange(A_TO_Z))
        .containsExactlyInAnyOrderElementsOf(A_TO_Z)
        .isNotEqualTo(shuffle.arrange(A_TO_Z));
  }

  @Test
  void anExplicitOrderIsCopied() {
    List<Tile> order = new ArrayList<>(A_TO_Z);
    Shuffle shuffle = Shuffle.exactly(order);
    order.clear();

    assertThat(shuffle.arrange(List.of())).isEqualTo(A_TO_Z);
  }
}
