package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class ReplayTest extends CliFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "../../core/src/test/resources/cases",
        "../../core/src/test/resources/cases/dump",
        "../../extras/anagrams/src/test/resources/cases"
      })
  void everyCaseGivesItsExpectedVerdict(Path cases) throws IOException {
    JsonNode expected = Cli.parse(Files.readString(cases.resolve("expected.json")));
    List<String> names = Lists.newArrayList(expected.fieldNames());
    List<Object> args = new ArrayList<>(List.of("replay", "--json", "--legal"));
    args.addAll(List.of("--words", cases.resolve("words.txt")));
    names.forEach(name -> args.add(cases.resolve(name)));

    Cli.Result result = cli.run(args.toArray());

    List<JsonNode> verdicts = result.out().lines().map(Cli::parse).toList();
    assertThat(verdicts).hasSameSizeAs(names).hasSizeGreaterThan(5);
    for (int i = 0; i < names.size(); i++) {
      for (String key : List.of("status", "scores", "winners", "line", "reasons")) {
        assertThat((Object) verdicts.get(i).get(key))
            .as("%s of %s", key, names.get(i))
            .isEqualTo(expected.get(names.get(i)).get(key));
      }
      assertThat(verdicts.get(i).path("legal"))
          .containsExactlyInAnyOrderElementsOf(expected.get(names.get(i)).path("legal"));
    }
    assertThat(result.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          host forfeit 1 time | forfeit     | [2]   | Seat 1 (forfeited: time): 8 points
          host stop           | stop        | [1]   | The game was stopped. Seat 1 won with 8 points.
          host draw           | draw        | [1,2] | The game was drawn.
          host abort          | abort       | []    | The game was aborted, and nobody won.
          1 resign            | resignation | [2]   | Seat 1 (resigned): 8 points
          """)
  void aVerdictSaysHowTheGameEnded(String move, String ending, String winners, String shown) {
    Path record =
        cli.record("inkwell", 2, "inkwell E", "word 1 COB", "word 1 ONE", "rack 1 AE", move);

    JsonNode verdict = cli.run("replay", "--json", record).json();

    assertThat(verdict.get("ending").asText()).isEqualTo(ending);
    assertThat(verdict.get("winners").toString()).isEqualTo(winners);
    assertThat(cli.run("replay", record).out()).contains(shown);
  }

  @Test
  void aBadRecordDoesNotStopTheOthers() {
    Path good = cli.record("inkwell", 2, "inkwell E", "1 take E");
    Path damaged = cli.record("inkwell", 2, "inkwell E", "1 juggle");

    Cli.Result result = cli.run("replay", "--json", home.resolve("absent"), home, damaged, good);

    List<JsonNode> verdicts = result.out().lines().map(Cli::parse).toList();
    assertThat(verdicts)
        .extracting(verdict -> verdict.get("status").asText())
        .containsExactly("unreadable", "unreadable", "unreadable", "playing");
    assertThat(verdicts.get(2).get("line").asInt()).isEqualTo(5);
    assertThat(verdicts.get(2).has("scores")).isFalse();
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aListIsReadOnceForEachAlphabet() {
    Path words = cli.file("words.txt", "bär");
    Path german = cli.record("inkwell", 1, "tiles german", "rack 1 BÄR", "1 write bär");
    Path english = cli.record("inkwell", 1, "rack 1 BAR", "1 write bar");

    Cli.Result result = cli.run("replay", "--words", words, german, english, german, english);

    assertThat(result.status()).isZero();
    assertThat(result.err().lines().filter(line -> line.contains("1 word"))).hasSize(2);
  }

  @Test
  void tilesAreForRecordsThatNameNone() {
    Path silent = cli.record("inkwell", 1, "rack 1 WAX", "1 write WAX");
    Path english = cli.record("inkwell", 1, "tiles english", "rack 1 WAX", "1 write WAX");

    assertThat(cli.run("replay", "--json", "--tiles", "french", silent).out()).contains("[21]");
    assertThat(cli.run("replay", "--json", "--tiles", "french", english).out()).contains("[13]");
  }

  @Test
  void anotherLexiconMustBeAllowed() {
    Path record = cli.record("inkwell", 1, "lexicon club", "rack 1 CAT", "1 write CAT");

    assertThat(cli.run("replay", record).out())
        .contains("unreadable at line 4", "club", "with --words");
    assertThat(cli.run("replay", "--allow-other-lexicon", record).status()).isZero();
  }

  @Test
  void theEndingOfTakeTwoIsExplained() {
    Path record =
        cli.record(
            "take-two", 1, "hand 1 CATXDOGQ", "1 lay CAT../..X../..DOG", "1 stuck", "1 keep 2,2");

    assertThat(cli.run("replay", record).out())
        .contains(
            "Removed as not words: TXD 0,2 down",
            "Lifted with them (*): X 1,2",
            "Piece at 0,0 (CAT): keeping it would score -18",
            "Piece at 2,2 (DOG): kept, for -18",
            "Never placed: Q₁₀");
  }

  @ParameterizedTest
  @ValueSource(strings = {"inkwell", "take-two", "anagrams"})
  void aBonusIsALineOfTheScore(String game) {
    List<Score.Item> items = List.of(new Score.Item("head start", 50));
    Rules rules = Game.named(game).builder().bonus("handicap", (view, seat) -> items).build();

    assertThat(Adapters.drawing(GameRecord.of(rules.deal(1))).report(Style.PLAIN))
        .contains("    50  handicap (bonus)  head start 50\n");
  }

  @Test
  void aPictureOfAnagramsShowsThePoolAndTheWords() throws Exception {
    Path record = cli.record("anagrams", 2, "pool Q", "word 2 WAX");

    cli.run("replay", "--svg", home.resolve("out.svg"), record);

    assertThat(picture().getTextContent().replaceAll("\\s+", " "))
        .containsSubsequence("Pool Q", "Seat 2: 1 point W", "A", "X");
  }

  @Test
  void aPictureIsSmallAndSoundWhateverTheNamesAndDistances() throws Exception {
    String name = "<script>&\"Ada\" %s";
    Path record =
        cli.record(
            "take-two",
            1,
            "name 1 " + name,
            "hand 1 ATO?Z",
            "1 lay -10000,-10000 AT 10000,9999 O?X");

    Cli.Result result = cli.run("replay", "--svg", home.resolve("out.svg"), record);

    Element svg = picture();
    assertThat(svg.getTextContent()).contains(name);
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getElementsByTagName("circle").getLength()).as("blanks").isOne();
    assertThat(Integer.parseInt(svg.getAttribute("height"))).isLessThan(600);
    assertThat(result.out()).contains("-10000", "?X").hasSizeLessThan(2000);
  }

  @Test
  void aPictureOfInkwellShowsEveryTileWithItsValue() throws Exception {
    Path record = cli.record("inkwell", 2, "inkwell Q", "rack 1 Z", "word 2 WAX 1");

    cli.run("replay", "--svg", home.resolve("out.svg"), record);

    assertThat(picture().getTextContent().replaceAll("\\s+", " "))
        .contains("Q 10", "Z 10", "W 4 A 1 X 8 15 ✦1", "Seat 2: 15 points");
  }

  @Test
  void aPictureNeverReplacesItsRecord() {
    Path record = cli.record("inkwell", 2, "inkwell E");

    assertThat(cli.run("replay", "--svg", record, record).status()).isEqualTo(2);
    assertThat(record).content().startsWith("tilewright 1");
  }

  private Element picture() throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(home.resolve("out.svg").toFile())
        .getDocumentElement();
  }
}
