package io.github.tilewright.core.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.TileSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedGridTest {
  private static final Alphabet SPANISH = TileSet.named("spanish").alphabet();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-",
        "-1,-1 ?[CH]Ñ/Z?A",
        "-10000,-10000 A -10000,10000 ?Z 10000,-10000 B 10000,10000 C"
      })
  void keepsEveryTileOnItsCell(String text) {
    Crossword grid = Crossword.parse(text, SPANISH);

    assertThat(new PackedGrid(grid).unpack()).isEqualTo(grid);
  }

  @Test
  void differsByTileCellAndAlphabet() {
    assertThat(new PackedGrid(Crossword.parse("AB")))
        .isEqualTo(new PackedGrid(Crossword.parse("AB")))
        .isNotEqualTo(new PackedGrid(Crossword.parse("A?B")))
        .isNotEqualTo(new PackedGrid(Crossword.parse("A/B")))
        .isNotEqualTo(new PackedGrid(Crossword.parse("AB", SPANISH)));
  }
}
