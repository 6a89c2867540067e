package io.github.tilewright.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.Letter;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileSetTest {
  private static final TileSet SPANISH = TileSet.named("spanish");
  private static final Letter A = SPANISH.alphabet().letter("A");
  private static final Letter CH = SPANISH.alphabet().letter("CH");

  @Test
  void aBuilderMakesASet() {
    TileSet set = TileSet.builder("tiny").letter("a", 3, 1).letter("[ch]", 0, 5).blanks(1).build();
    assertThat(set.name()).isEqualTo("tiny");
    assertThat(set.distribution()).isEqualTo("?:1:0 A:3:1 [CH]:0:5");
    assertThat(set.tiles()).hasToString("[A, A, A, ?]");
    assertThat(TileSet.of("tiny", " a:3:1\n").distribution()).isEqualTo("A:3:1");
  }

  @Test
  void theLimitsAreThemselvesAllowed() {
    assertThat(TileSet.of("full", "A:10000:1000 B:0:0 ?:0:0").tiles()).hasSize(10_000);
    assertThat(TileSet.of("blank", "A:0:1 ?:10000:0").tiles()).hasSize(10_000);
    assertThat(TileSet.of("one", "A:1:1").tiles()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A:1 | is not TILE:COUNT:VALUE",
        "A:x:1 | is not TILE:COUNT:VALUE",
        "A:1:x | is not TILE:COUNT:VALUE",
        "A:1:1:1 | is not TILE:COUNT:VALUE",
        "A:1:1 ?:1:1 | a blank is worth 0",
        "A:1:1 ?:1:0 ?:2:0 | the blank is listed twice",
        "A:1:1 a:1:1 | A is listed twice",
        "A:-1:1 | cannot have -1 tiles",
        "A:10001:1 | cannot have 10001 tiles",
        "A:1:-1 | cannot be worth -1",
        "A:1:1001 | cannot be worth 1001",
        "A:1:1 ?:-1:0 | cannot be -1 blanks",
        "A:1:1 ?:10001:0 | cannot be 10001 blanks",
        "A:10000:1 ?:1:0 | not 10001",
        "A:0:1 | not 0",
        "[A:1:1 | cannot be a letter",
        "A]:1:1 | cannot be a letter",
        "?:2:0 | 1 to 64 letters"
      })
  void anUnsoundDistributionIsRefused(String distribution, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TileSet.of("bad", distribution))
        .withMessageContaining(cause);
  }

  @Test
  void aLaidBlankComesWithItsLetter() {
    assertThat(SPANISH.parseLaid("a ?[ch] ?a"))
        .containsExactly(Tile.of(A), Tile.blankAs(CH), Tile.blankAs(A));
    for (String row : List.of("A?", "??A")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> SPANISH.parseLaid(row))
          .withMessageContaining("needs its letter");
    }
  }

  @Test
  void aNameIsOneWord() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TileSet.builder("my set"))
        .withMessageContaining("one word");
  }

  @Test
  void setsDifferByNameLettersCountsValuesOrBlanks() {
    assertThat(TileSet.of("s", "A:1:1"))
        .isEqualTo(TileSet.of("s", "A:1:1"))
        .isNotIn(
            "s",
            TileSet.of("t", "A:1:1"),
            TileSet.of("s", "B:1:1"),
            TileSet.of("s", "A:2:1"),
            TileSet.of("s", "A:1:2"),
            TileSet.of("s", "A:1:1 ?:1:0"))
        .doesNotHaveSameHashCodeAs(SPANISH);
  }

  @Test
  void aSetCountsAndValuesItsOwnTilesOnly() {
    assertThat(SPANISH.count(Tile.of(A))).isEqualTo(12);
    assertThat(SPANISH.count(Tile.of(CH))).isEqualTo(1);
    assertThat(SPANISH.value(Tile.of(CH))).isEqualTo(5);
    assertThat(SPANISH.value(Tile.blankAs(CH))).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TileSet.english().value(A))
        .withMessageContaining("another alphabet");
  }

  @Test
  void aRowOfTilesIsParsed() {
    assertThat(SPANISH.parse("?[ch] c h??a")).hasToString("[?, [CH], C, H, ?, ?, A]");
    assertThat(SPANISH.parse("")).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> SPANISH.parse("A7"));
  }

  @Test
  void aTileIsALetterOrABlank() {
    assertThat(Tile.blankAs(CH)).hasToString("?[CH]");
    assertThat(Tile.blankAs(CH).letter()).hasValue(CH);
    assertThat(Tile.blank().letter()).isEmpty();
    assertThat(Tile.blankAs(CH).lifted()).isEqualTo(Tile.blank());
    assertThat(Tile.of(CH).lifted()).isEqualTo(Tile.of(CH)).hasSameHashCodeAs(Tile.of(CH));
    assertThat(Tile.of(A).isBlank()).isFalse();
    assertThat(Tile.blankAs(A).isBlank()).isTrue();
  }

  @Test
  void tilesSortWithBlanksLast() {
    List<Tile> tiles =
        List.of(Tile.of(A), Tile.of(CH), Tile.blank(), Tile.blankAs(A), Tile.blankAs(CH));
    assertThat(new TreeSet<>(Lists.reverse(tiles))).containsExactlyElementsOf(tiles);
    assertThat(tiles.stream().map(Tile::hashCode)).doesNotHaveDuplicates();
    assertThat(Tile.of(A)).isNotIn(tiles.subList(1, 5)).isNotEqualTo(A);
  }
}
