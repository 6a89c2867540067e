package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both games, and their records, with other tiles than the English ones. */
class LanguagesTest {
  private static RecordReader readerOf(String... words) {
    return RecordReader.standard()
        .withLexiconFor(tiles -> WordList.of(tiles.alphabet(), List.of(words)));
  }

  /** The end of a record, which must also survive being written and read again. */
  private static GameState replay(RecordReader reader, String text) {
    GameRecord<GameState> record = reader.parse(text).orElseThrow();
    GameState state = record.state();
    assertThat(reader.parse(record.toText()).orElseThrow()).isEqualTo(record);
    assertThat(reader.parse(state.snapshot()).orElseThrow().state()).isEqualTo(state);
    assertThat(state.rules().parseView(state.view().toText())).isEqualTo(state.view());
    return state;
  }

  @Test
  void inSpanishATileOfTwoCharactersIsOneLetter() {
    RecordReader reader = readerOf("ocho", "coche", "eco", "año", "che");
    InkwellState game =
        (InkwellState)
            replay(reader, inkwellText("tiles spanish; inkwell [CH] ñ; rack 1 C H E; word 2 eco"));

    assertThat(game.legalMoves())
        .map(game.view()::formatMove)
        .containsExactly("take [CH]", "take Ñ");
    assertThat(attempt(game, "1 steal ECO COCHE").violations())
        .hasToString("[letters-missing {letters=[CH]}]");
    assertThat(codes(attempt(game, "1 write CHE"))).containsExactly("too-short", "letters-missing");
    assertThat(played(game, "1 take ch; 2 take n\u0303; 1 steal eco co[ch]e").score(ONE))
        .hasToString("10 [COCHE: letters 10, length 1, flourish 2, C E H: unused -3]");
  }

  @Test
  void onASpanishGridCAndHDoNotStandInForCh() {
    RecordReader reader = readerOf("ocho");
    String start = "players 1; tiles spanish; hand 1 O O C H [CH] ?; 1 lay ";

    assertThat(totals(replay(reader, takeTwoText(start + "O[CH]O")))).containsExactly(7 - 7);
    assertThat(totals(replay(reader, takeTwoText(start + "O?[CH]O")))).containsExactly(2 - 12);
    assertThat(totals(replay(reader, takeTwoText(start + "OCHO")))).containsExactly(-14);
    assertThat(totals(replay(reader, takeTwoText(start + "O?CHO")))).containsExactly(-14);
  }

  @Test
  void catalanHasATileWithADotInIt() {
    RecordReader reader = readerOf("cel·la", "any");

    assertThat(
            totals(
                replay(
                    reader,
                    inkwellText(
                        "tiles catalan; inkwell [L·L] . [NY]; rack 1 CEA; 1 take l·l; 2 take NY; 1 write cel·la"))))
        .containsExactly(15, -1);
    assertThat(
            totals(
                replay(
                    reader,
                    takeTwoText(
                        "players 1; tiles catalan; hand 1 CE[L·L]A[NY]; 1 lay ce[l·l]a/...[ny]"))))
        .containsExactly(25);
  }

  @Test
  void turkishHasTwoKindsOfI() {
    GameState game =
        replay(readerOf("kır", "kir"), inkwellText("tiles turkish; rack 1 k ı r; rack 2 i"));

    assertThat(totals(played(game, "1 write kır"))).containsExactly(4, -1);
    assertThat(attempt(game, "1 write kir").violations())
        .hasToString("[letters-missing {letters=İ}]");
  }

  @Test
  void accentsFoldUnlessTheyAreTiles() {
    assertThat(
            totals(replay(readerOf("été"), inkwellText("tiles french; rack 1 éte; 1 write Été"))))
        .containsExactly(3, 0);
    assertThat(
            totals(
                replay(
                    readerOf("süß"),
                    inkwellText("tiles german; rack 1 SSSÜ; rack 2 U; 1 write süß"))))
        .containsExactly(10, -1);
  }

  @Test
  void aRecordCarriesACustomSet() {
    TileSet tiles =
        TileSet.builder("english").letter("A", 2, 7).letter("NG", 1, 9).blanks(1).build();
    WordList words = WordList.of(tiles.alphabet(), List.of("anga"));
    GameState start = Inkwell.builder().tiles(tiles).lexicon(words).build().deal(1);
    GameState end = played(start, "1 take A; 1 take NG; 1 take A; 1 write anga");

    assertThat(end.snapshot()).contains("\ntiles english ?:1:0 A:2:7 [NG]:1:9\n");
    assertThat(replay(readerOf("anga"), end.snapshot())).isEqualTo(end);
    assertThat(totals(end)).containsExactly(23);
    assertUnreadable(
        () -> Inkwell.standard().restore(end.snapshot()),
        "line 4, column 15: the tile set here has other tiles");
  }

  @Test
  void aListMustBeInTheAlphabetOfTheTiles() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TakeTwo.builder().tiles(TileSet.named("polish")).build())
        .withMessageStartingWith("the list english-1 is not in the alphabet of the polish tiles");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "ar-SA", "lt"})
  void theDefaultLocaleChangesNothing(String tag) {
    List<String> records =
        List.of(
            inkwellText(
                "TILES ENGLISH; RULE OWN-FLOURISH YES; INKWELL i; rack 1 quz; 1 take i; 2 PASS; 1 WRITE quiz"),
            takeTwoText("RULE MIN-WORD 3; PHASE BUILDING; HAND 1 quiz; GRID 1 quiz; 2 RESIGN"));
    Supplier<List<String>> results =
        () ->
            records.stream()
                .map(text -> READER.parse(text.replace("tilewright", "TILEWRIGHT")).orElseThrow())
                .map(record -> record.toText() + record.state() + record.state().score(ONE))
                .toList();
    List<String> expected = results.get();
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(results.get()).isEqualTo(expected);
    } finally {
      Locale.setDefault(before);
    }
  }
}
