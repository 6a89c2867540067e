package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Hungarian has tiles for Z, S and ZS, and the word list says which of them a word has. */
class ListedSpellingTest {
  private static final TileSet TILES =
      TileSet.of("hu", "A:3:1 Á:3:1 H:3:3 K:3:1 O:3:1 R:3:1 S:3:1 Z:3:4 [ZS]:2:8");

  /** The last two are made up, to have one text with two spellings. */
  private static final List<String> WORDS =
      List.of("HÁZ", "HÁ[Z][S]OR", "[ZS]ÁK", "KO[ZS]A", "KO[Z][S]A");

  private static final Inkwell RULES =
      Inkwell.builder()
          .tiles(TILES)
          .lexicon(WordList.of(TILES.alphabet(), WORDS))
          .rackSize(9)
          .freePass(true)
          .build();

  private static InkwellPosition holding(String rack) {
    return RULES.position(2).rack(ONE, rack);
  }

  private static InkwellScreen screen(InkwellPosition position) {
    return InkwellScreen.of(position.build().view(), ONE);
  }

  @Test
  void typedTextMeansTheListsTilesAndIsScoredByThem() {
    InkwellState game = holding("S O R").word(TWO, "HÁZ").build();

    assertThat(game.play(InkwellMove.steal(ONE, 0, "házsor")).score(ONE))
        .hasToString("19 [HÁZSOR: letters 11, length 6, flourish 2]");
    assertThat(codes(attempt(holding("H Á [ZS] O R").build(), "1 write házsor")))
        .containsExactly("letters-missing");
    assertThat(codes(attempt(holding("H Á [ZS] O R").build(), "1 write há[zs]or")))
        .containsExactly("not-a-word");
  }

  @Test
  void eachSpellingIsItsOwnMoveAndReadsBack() {
    InkwellState game = holding("K O A Z S [ZS]").build();

    assertThat(game.legalMoves())
        .map(game.view()::formatMove)
        .containsExactly("write KO[Z]SA", "write KOZSA", "pass");
    for (InkwellMove move : game.legalMoves()) {
      InkwellState next = game.play(move);
      assertThat(game.parseMove(ONE, game.view().formatMove(move))).isEqualTo(move);
      assertThat(RULES.restore(next.snapshot())).isEqualTo(next);
    }
  }

  @Test
  void ofTwoSpellingsTypedTextMeansTheOneThatThePlayerCanMake() {
    InkwellState game = holding("K O Z S A R").build();
    InkwellMove apart = InkwellMove.write(ONE, "KO[Z]SA");
    InkwellState written = game.play(InkwellMove.write(ONE, "kozsa"));

    assertThat(written).isEqualTo(game.play(apart));
    assertThat(game.parseMove(ONE, "write kozsa")).isEqualTo(apart);
    assertThat(game.view().formatMove(InkwellMove.write(ONE, "kozsa"))).isEqualTo("write KO[Z]SA");
    assertThat(written.view().formatMove(written.parseMove(TWO, "steal kozsa kozsar")))
        .startsWith("steal KO[Z]SA ");
    assertThat(screen(holding("K O Z S A")).type("kozsa").confirm().move()).hasValue(apart);
    assertThat(screen(holding("K O Z S A")).spell("kozsa").confirm().move()).hasValue(apart);

    InkwellPosition stealing = holding("Z S").word(TWO, "OKA");
    assertThat(attempt(stealing.build(), "1 steal oka kozsa").isAccepted()).isTrue();
    assertThat(screen(stealing).spell("kozsa").points()).hasValue(8 + 3 + 2);
    assertThat(
            stealing
                .build()
                .view()
                .moveFromData(ONE, Map.of("type", "steal", "wordId", 0, "word", "kozsa")))
        .isEqualTo(InkwellMove.steal(ONE, 0, "KO[Z]SA"));
  }

  @Test
  void aStealNamesItsOldWordByItsTiles() {
    InkwellView view = holding("R").word(TWO, "KOZSA").word(TWO, "KO[Z][S]A").build().view();

    for (int id = 0; id < 2; id++) {
      InkwellMove steal = InkwellMove.steal(ONE, id, "ROKA");
      assertThat(view.parseMove(ONE, view.formatMove(steal))).isEqualTo(steal);
    }
  }

  @Test
  void theScreensKeysFindTheListsTiles() {
    InkwellScreen screen = screen(holding("S O R [ZS]").word(TWO, "HÁZ"));
    for (String key : "házsork".split("")) {
      screen = screen.spell(key);
    }

    assertThat(screen.backspace().spelling()).containsExactly("H", "Á", "Z", "S", "O", "R");
    assertThat(screen.backspace().points()).hasValue(19);
    assertThat(screen(holding("H Á Z S O R [ZS]")).type("házsor").points()).hasValue(17);
    assertThat(screen(holding("Z S Á K [ZS]")).spell("zsák").spelling()).contains("ZS");
  }

  @Test
  void theScreensTapsMeanTheTilesTapped() {
    assertThat(tap("K O Z S A").points()).hasValue(8 + 3);
    assertThat(tap("K O [ZS] A").points()).hasValue(11 + 1);
    assertThat(tap("H Á [ZS] O R").violations())
        .singleElement()
        .asString()
        .startsWith("not-a-word");
  }

  private static InkwellScreen tap(String tiles) {
    InkwellScreen screen = screen(holding(tiles));
    for (String tile : tiles.split(" ")) {
      Letter letter = TILES.alphabet().letter(tile);
      screen = screen.tapLetter(screen.letters().indexOf(letter));
    }
    return screen;
  }
}
