package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static io.github.tilewright.core.testing.Games.totals;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records as people type and save them, and the lexicons and plug-ins that they name. */
class RecordReaderTest {
  private static final String CLEAN =
      inkwellText(
          "name 1 Ada L; rule pass free; inkwell E S T; bag Q U I; rack 1 W; word 2 RATE 1; 1 steal RATE WATER; 2 take E");
  private static final GameRecord<GameState> RECORD = READER.parse(CLEAN).orElseThrow();

  static Stream<String> untidy() {
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.trim(),
        "\uFEFF" + CLEAN,
        "\uFEFF# Friday's game\n\n" + CLEAN.replace("\n", " \n\t\n  # a note\n  "),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", " \u00a0\u3000"),
        CLEAN.toLowerCase(Locale.ROOT).replace("ada l", "Ada L"),
        CLEAN.toUpperCase(Locale.ROOT).replace("ADA", "Ada"),
        CLEAN.replace("E S T", "Es t").replace("Q U I", "[Q]UI"),
        CLEAN
            .replace("game inkwell\nplayers 2\n", "")
            .replace("1 steal", "players 2\ngame inkwell\n1 steal"),
        CLEAN.replace("name", "tiles English\nrule rack 7\nturn 1\nrack 2\nname"),
        CLEAN.replace("take E", "take E/1"));
  }

  @ParameterizedTest
  @MethodSource("untidy")
  void anUntidyRecordIsTheSameGame(String text) {
    assertThat(READER.parse(text).orElseThrow()).isEqualTo(RECORD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void aFileIsReadInAnyUnicodeEncoding(String encoding, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("game"), CLEAN.replace("Ada L", "Zoë"), Charset.forName(encoding));
    assertThat(READER.read(file).orElseThrow()).isEqualTo(RECORD.withName(ONE, "Zoë"));
  }

  @Test
  void anOlderEncodingIsNotGuessedAt() {
    InputStream latin = new ByteArrayInputStream(CLEAN.replace("Ada", "Zoë").getBytes(ISO_8859_1));
    assertUnreadable(() -> READER.read(latin), "line 4, column 1: this is not UTF-8 text");
  }

  @Test
  void anIllegalMoveStopsTheReadingAndKeepsWhatWasRead() {
    Replay replay = READER.parse(CLEAN + "\n# next\n2 take S\nnonsense\n");

    assertThat(replay.isAccepted()).isFalse();
    assertThat(replay.record()).isEqualTo(RECORD);
    assertThat(replay.refusedLine()).hasValue(14);
    assertThat(replay)
        .hasToString("inkwell after 2 moves, then line 14 refused: [not-your-turn {turn=1}]");
    assertUnreadable(replay::orElseThrow, "line 14, column 1: it is not your turn");
    assertThat(READER.parse(CLEAN).refusedLine()).isEmpty();
    assertThat(READER.parse(CLEAN)).hasToString("inkwell after 2 moves");
    assertThat(READER.parse(inkwellText("bag E; -1 pass")).violations())
        .hasToString("[no-such-seat {seat=-1}]");
  }

  @Test
  void aListIsKnownByItsFingerprintWhateverItsName() {
    String text = RECORD.toText();
    RecordReader fewerWords =
        READER.withLexicon(WORDS.filter(word -> word.length() > 2).withName("words.txt"));

    assertThat(text).contains("\nlexicon words.txt a89d82b52bbcebcc\n");
    assertThat(READER.withLexicon(WORDS.withName("club")).parse(text).orElseThrow())
        .isEqualTo(RECORD);
    assertThat(READER.parse(text.replace("a89d82b52bbcebcc", "A89D82B52BBCEBCC")).isAccepted())
        .isTrue();
    assertUnreadable(
        () -> fewerWords.parse(text),
        "line 6, column 19: this game was played with the lexicon \"words.txt\" \"a89d82b52bbcebcc\", not words.txt ");
    assertThat(totals(fewerWords.allowingOtherLexicon().parse(text).orElseThrow().state()))
        .containsExactly(15, -1);
    assertUnreadable(() -> fewerWords.parse(text), "was played with the lexicon");
  }

  @Test
  void withoutAFingerprintALexiconIsKnownByItsName() {
    Lexicon club = Lexicon.named("our club\n", word -> true);
    String text = TakeTwo.builder().lexicon(club).build().deal(1).snapshot();

    assertThat(text).contains("\nlexicon our-club-\n");
    assertThat(READER.withLexicon(club).parse(text).isAccepted()).isTrue();
    assertThat(READER.withLexicon(WORDS.withName("Our-Club-")).parse(text).isAccepted()).isTrue();
    assertUnreadable(() -> READER.parse(text), "the lexicon \"our-club-\", not words.txt a89d");
    assertThat(TakeTwo.builder().lexicon(WORDS.withName("")).build().deal(1).snapshot())
        .contains("\nlexicon custom a89d");
  }

  @ParameterizedTest
  @CsvSource({
    "#, english-1",
    "lexicon English-Common-1, english-common-1",
    "lexicon copy.txt PRINT, english-1"
  })
  void theStandardReaderFindsAnInstalledLexicon(String line, String name) {
    String text = inkwellText(line.replace("PRINT", Lexicon.load("english-1").fingerprint().get()));
    assertThat(GameRecord.parse(text).state().rules().lexicon().name()).isEqualTo(name);
  }

  @Test
  void theStandardReaderDoesNotReplayOnOtherWords() {
    assertUnreadable(
        () -> GameRecord.parse(RECORD.toText()),
        "\"words.txt\" \"a89d82b52bbcebcc\", not english-1");
  }

  @Test
  void aRecordWillNotReplayWithoutItsPlugIns() {
    Validator<InkwellProposal> noTakes =
        Validator.refusing("dry", "no takes", InkwellProposal::isTake);
    Inkwell house =
        Inkwell.builder()
            .lexicon(WORDS)
            .scorer("Plain", Scorer.letterValues())
            .validator("dry", noTakes)
            .build();
    InkwellState game = house.position(1).inkwell("E").rack(ONE, "GOAT").build();
    String text = game.snapshot() + "1 take E\n";
    RecordReader withScorer = READER.withScorer("PLAIN", Scorer.letterValues());
    RecordReader withBoth = withScorer.withInkwellValidator("Dry", noTakes).allowingOtherLexicon();

    assertThat(text).contains("\nscorer plain\nvalidator dry\n");
    assertThat(withBoth.parse(text).record().state()).isEqualTo(game);
    assertThat(withBoth.parse(text).violations()).hasToString("[dry]");
    assertThat(withBoth.parse(CLEAN).orElseThrow()).isEqualTo(RECORD);
    assertUnreadable(
        () -> withScorer.parse(text),
        "line 7, column 11: this game needs the validator \"dry\", which was not given");
    assertUnreadable(
        () -> READER.withInkwellValidator("dry", noTakes).parse(text),
        "line 6, column 8: this game needs the scorer \"plain\"");
    assertUnreadable(
        () -> withBoth.parse(inkwellText("validator dry; validator DRY")),
        "line 5, column 11: there is already a validator named dry");
  }

  @Test
  void eachGameHasItsOwnValidators() {
    RecordReader reader =
        RecordReader.standard()
            .withTakeTwoValidator(
                "quiet", Validator.refusing("hush", "no calls", TakeTwoProposal::isCall))
            .withLexicon(WORDS);

    assertThat(reader.parse(takeTwoText("validator quiet; hand 1; 1 call")).violations())
        .hasToString("[hush]");
    assertUnreadable(() -> reader.parse(inkwellText("validator quiet")), "needs the validator");
  }

  @Test
  void aDefaultSetAppliesOnlyWhereARecordNamesNone() {
    RecordReader french = READER.withDefaultTiles(TileSet.named("french")).allowingOtherLexicon();

    assertThat(totals(french.parse(inkwellText("word 1 WATER")).record().state()))
        .containsExactly(17, 0);
    assertThat(french.parse(RECORD.toText()).record()).isEqualTo(RECORD);
  }

  @Test
  void aClientGetsItsRulesFromAView() {
    View view = RECORD.state().view();

    assertThat(READER.rulesOf(view.toText()).parseView(view.toText())).isEqualTo(view);
    assertThat(READER.rulesOf(CLEAN)).isEqualTo(view.rules());
    assertUnreadable(() -> READER.rulesOf(""), "the text is empty");
  }

  @Test
  void theDataOfAReplaySaysWhereItStopped() {
    assertThat(READER.parse(CLEAN + "2 take S\n").toData())
        .containsOnlyKeys("accepted", "refusedLine", "violations", "state")
        .containsEntry("accepted", false)
        .containsEntry("refusedLine", 12)
        .containsEntry("state", RECORD.toData());
  }

  @Test
  void aBonusIsKeptWhenOtherOptionsFollowIt() {
    RecordReader reader =
        RecordReader.standard()
            .withBonus("one", (view, seat) -> List.of(new Score.Item("one", 1)))
            .withLexicon(WORDS);

    assertThat(totals(reader.parse(inkwellText("bonus one; inkwell E")).orElseThrow().state()))
        .containsExactly(1, 1);
  }
}
