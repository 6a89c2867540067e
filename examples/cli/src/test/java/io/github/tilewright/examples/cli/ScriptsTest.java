package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Alphabets that run from right to left, join letters in one tile, or put marks on letters. */
class ScriptsTest extends CliFixture {
  private static final String HEBREW = "tiles hebrew";
  private static final String HUNGARIAN = "tiles hungarian";

  private Path hungarianWords() {
    return cli.file(
        "hu.dic",
        "[Header]",
        "Version=1",
        "[Replace]",
        "1=ZS",
        "[Words]",
        "1ÁK",
        "HÁZSOR",
        "RÓ1A",
        "RÓZSA");
  }

  /** A line as a terminal that reorders right-to-left text shows it, from the left. */
  private static String displayed(String line) {
    Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    byte[] levels = new byte[line.length()];
    Object[] characters = new Object[line.length()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) bidi.getLevelAt(i);
      characters[i] = line.charAt(i);
    }
    Bidi.reorderVisually(levels, 0, characters, 0, levels.length);
    return Stream.of(characters).map(String::valueOf).collect(Collectors.joining());
  }

  /** The letters of a picture's tiles, from the left. */
  private String tilesIn(Path record) throws IOException {
    cli.run(
        "replay", "--words", cli.file("he.txt", "שלום"), "--svg", home.resolve("a.svg"), record);
    return Pattern.compile("(?s)class=\"tile\" transform=\"translate\\((\\d+) .*?bold\">(.)<")
        .matcher(Files.readString(home.resolve("a.svg")))
        .results()
        .sorted(Comparator.comparing(tile -> Integer.valueOf(tile.group(1))))
        .map(tile -> tile.group(2))
        .collect(Collectors.joining());
  }

  @Test
  void aHebrewGridRunsLeftwardsWhetherOrNotTheTerminalReordersText() {
    Path saved = cli.record("take-two", 1, HEBREW, "hand 1 שלומ");
    Path words = cli.file("he.txt", "שלום");
    cli.typing("שלום").run("play", "--resume", saved, "--words", words);

    List<String> lines = cli.run("replay", saved, "--words", words).out().lines().toList();

    String columns =
        lines.stream()
            .filter(line -> line.matches(" +4 +3 +2 +1 +0 +-1"))
            .findFirst()
            .orElseThrow();
    String row = lines.get(lines.indexOf(columns) + 2);
    assertThat(displayed(row)).isEqualTo(row);
    assertThat(row.charAt(columns.indexOf('0'))).isEqualTo('ש');
    assertThat(row.charAt(columns.indexOf('3'))).isEqualTo('מ');
  }

  @Test
  void aPictureStartsHebrewWordsOnTheRight() throws IOException {
    String fromTheLeft = new StringBuilder("שלומ").reverse().toString();

    assertThat(tilesIn(cli.record("inkwell", 1, HEBREW, "word 1 שלומ"))).isEqualTo(fromTheLeft);
    assertThat(tilesIn(cli.record("take-two", 1, HEBREW, "hand 1 שלומ", "1 lay שלומ")))
        .isEqualTo(fromTheLeft);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell  | rack 1 H Á Z S O R | házsor  | 1 write HÁZSOR
          anagrams | pool H Á Z S O R   | házsor  | 1 write HÁZSOR
          take-two | hand 1 H Á Z S ? R | házs?or | 1 lay 0,0 HÁZS?OR
          inkwell  | rack 1 R Ó Z S A   | rózsa   | 1 write RÓ[Z]SA
          take-two | hand 1 R Ó Z S A ? | rózsa   | 1 lay 0,0 RÓZSA
          """)
  void aTypedWordHasTheTilesThatItsListGivesIt(
      String game, String tiles, String typed, String move) {
    Path saved = cli.record(game, 1, HUNGARIAN, tiles);

    cli.typing(typed).run("play", "--resume", saved, "--words", hungarianWords());

    assertThat(saved).content().endsWith(move + "\n");
  }

  /** Version 1.1.0 saved this game, and skipped the second word for its final letter. */
  @Test
  void aGameGoesOnWithTheWordsThatAnEarlierReleaseReadInItsList() {
    Path words = cli.file("he.txt", "בית", "שלום");
    Path saved =
        cli.record(
            "inkwell",
            1,
            "tiles he ב:1:1 י:1:1 ת:1:1 ש:1:1 ל:1:1 ו:1:1 מ:1:1",
            "lexicon he.txt 74f557f011119779",
            "rule pass free",
            "rack 1 ב י ת ש ל ו מ",
            "1 write בית");

    Cli.Result result =
        cli.typing("שלומ", "/pass").run("play", "--resume", saved, "--words", words);

    assertThat(result.out())
        .as(result.err())
        .contains("is not in the word list", "The game is over");
    assertThat(saved).content().contains("74f557f011119779").endsWith("1 pass\n");
  }

  @Test
  void aPrintedListReadsBackWithTheSameTiles() throws IOException {
    Alphabet alphabet = TileSet.named("hungarian").alphabet();
    String printed = cli.run("words", hungarianWords(), "--tiles", "hungarian").out();

    assertThat(WordList.read(cli.file("printed.txt", printed), alphabet))
        .containsExactlyElementsOf(WordList.read(hungarianWords(), alphabet));
  }

  @Test
  void aMarkOnALetterTakesNoColumn() {
    assertThat(Prose.padEnd("கம்", 4)).isEqualTo("கம்  ");
  }
}
