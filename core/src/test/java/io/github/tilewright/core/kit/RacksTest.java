package io.github.tilewright.core.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Violation;
import io.github.tilewright.core.Wording;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RacksTest {
  private static final TileSet TILES = TileSet.english();
  private static final List<Tile> RACK = TILES.parse("T?ACS");

  @Test
  void aLaidBlankCostsABlankAndNotItsLetter() {
    assertThat(Racks.minus(RACK, TILES.parseLaid("CAT?S"))).hasToString("[S]");
    assertThat(Racks.missing(RACK, TILES.parseLaid("CAT?S"))).isEmpty();
    assertThat(Racks.missing(RACK, TILES.parseLaid("?C?ATT"))).hasToString("[?, T]");
  }

  @Test
  void aWordIsSpelledWithBlanksOnlyWhereItMustBe() {
    assertThat(Racks.spell(RACK, TILES.alphabet().word("tact"))).hasValue(TILES.parseLaid("TAC?T"));
    assertThat(Racks.spell(RACK, TILES.alphabet().word("zoo"))).isEmpty();
  }

  @Test
  void missingTilesAreListedInWords() {
    List<Tile> zoo = TILES.parse("ZOO");
    Violation own = Violations.of("lacking", "you lack {tiles}").with("tiles", zoo);
    Violation common = Violations.tilesMissing(zoo);

    assertThat(own.message()).isEqualTo("you lack Z, O and O");
    assertThat(own.details()).isEqualTo(Map.of("tiles", "[Z, O, O]"));
    assertThat(common + ": " + common.message())
        .isEqualTo("tiles-missing {tiles=ZOO}: your rack lacks Z, O and O");
    assertThat(Wording.of(Locale.FRENCH).describe(common))
        .isEqualTo("il manque Z, O et O à votre chevalet");
  }
}
