package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.alphabet;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Vowel signs, and the other forms of a letter. */
class ScriptsTest {
  private static final Alphabet HEBREW = Alphabet.of("אבגדהוזחטיכלמנסעפצקרשת".split(""));
  private static final Alphabet CONSONANTS = alphabet("क म ल न");

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "a Hindi vowel sign is a tile | क म ल ा ु | कुल | क ु ल",
        "so is one that takes up space | क म ल ा ु | काम | क ा म",
        "a Tamil sign is part of a tile | ம மு க ம் மா | முகம் | மு க ம்",
        "a sign in two parts is two tiles | க ெ ா | கொ | க ெ ா",
        "or one | க ொ | கொ | க ொ",
        "a nukta stays | न \u093C | \u0929 | न \u093C",
        "Thai tones and vowels stay | ก ุ ้ ง | กุ้ง | ก ุ ้ ง",
        "a joiner only shapes | क ् ष | क्\u200Dष | क ् ष",
        "Hebrew points and finals fold | ש ל ו מ | שָׁלוֹם | ש ל ו מ",
        "unless the final is a tile | מ ם | מם | מ ם",
        "Arabic vowel marks and the tatweel fold | ك ت ب | كَتَـبَ | ك ت ب",
        "Persian letters on Arabic tiles | \u0643 \u064A | \u06A9\u06CC | \u0643 \u064A",
        "Arabic letters on Persian tiles | \u06A9 \u06CC | \u0643\u064A\u0649 | \u06A9 \u06CC \u06CC",
        "a Persian half space folds | م ی ر | می\u200Cر | م ی ر",
        "a presentation form keeps its hamza | \u0627 \u0623 | \uFE83 | \u0623",
        "a cedilla for the comma | A E S Ș T Ț | şaţe | Ș A Ț E",
        "a comma for the cedilla | A E S Ş T Ţ | șațe | Ş A Ţ E",
        "a comma in Latvian | A K Ķ | k\u0326a | Ķ A",
        "both fold where neither is a tile | S T | șţ | S T",
        "a ligature keeps its accent | D Z Ž DŽ | ǆ | DŽ",
        "eth for a D with a stroke | D \u0110 | \u00F0 | \u0110",
        "an apostrophe can be a tile | М Я ' | м’я | М ʼ Я"
      })
  void textIsSpelledInTiles(String rule, String letters, String typed, String tiles) {
    Alphabet alphabet = alphabet(letters);
    Word word = alphabet.word(typed);
    List<Letter> spelled = IntStream.range(0, word.length()).mapToObj(word::letterAt).toList();
    assertThat(spelled).map(Letter::text).containsExactly(tiles.split(" "));
    assertThat(alphabet.word(word.toString())).isEqualTo(word);
    assertThat(alphabet.word(Normalizer.normalize(typed, Normalizer.Form.NFD))).isEqualTo(word);
    assertThat(alphabet.sequence(Text.join("", spelled))).isEqualTo(spelled);
  }

  @ParameterizedTest
  @CsvSource({"क म ल न, कुल", "क म ल न, काम", "क म ल न, \u0929", "ก ง, กุ้ง", "ម ក, ម្ក"})
  void aSignThatTheAlphabetLacksSpellsNothing(String letters, String typed) {
    assertThat(alphabet(letters).tryWord(typed)).isEmpty();
  }

  @Test
  void signsInARowStayApartFromTheirNeighbours() {
    Alphabet tamil = alphabet("க ெ ா ொ கா");
    Letters rack = tamil.letters("க ெ ா");
    assertThat(rack).hasToString("க[ெ][ா]").isEqualTo(tamil.letters(rack.toString()));
    assertThat(tamil.sequence("காகெ")).map(Letter::text).containsExactly("கா", "க", "ெ");
  }

  @Test
  void wordsWithASignThatTheAlphabetLacksAreSkippedAndCounted() throws IOException {
    WordList list = read("कमल\nकुल\nकाम\n", CONSONANTS);
    assertThat(text(list)).isEqualTo("कमल");
    assertThat(report(list).skips())
        .extracting(ReadReport.Skip::code, ReadReport.Skip::count)
        .containsExactly(tuple("foreign-letter", 2));
  }

  @Test
  void wordsWithSignsAreKnownAmongCounts() throws IOException {
    assertThat(text(read("काम 12\nमाला 7\n", alphabet("क म ल ा")))).isEqualTo("काम माला");
  }

  /** The fingerprints are those that Tilewright 1.1.0 gave these files. */
  @Test
  void aListThatReadsBetterNowKeepsItsFormerReading() throws IOException {
    assertReadings(read("בית\nשלום\nמלך\nאבן\nכסף\nארץ\n", HEBREW), 6, "74f557f011119779");
    assertReadings(read("कमल\nकुल\nकाम\n", CONSONANTS), 1, "80b8e6f7a5769b82");
    Alphabet romanian = alphabet("A Ă C E I R S Ș T Ț");
    assertReadings(read("casă\nşase\nţară\n", romanian), 3, "64255bec26dc3550");
    assertReadings(WordList.of(romanian, List.of("casă", "şase", "ţară")), 3, "64255bec26dc3550");
    assertThat(read("café\nnaïve\nşase", ENGLISH).formerReading()).isEmpty();
  }

  @Test
  void runningTextWasFormerlySplitAtVowelSigns() throws IOException {
    InputStream text = new ByteArrayInputStream("कमल कुल काम".getBytes(UTF_8));
    ReadOptions all = ReadOptions.builder().form(Form.ALL).build();
    assertReadings(WordList.read(text, CONSONANTS, all), 1, "9c8fd27ae003f684");
  }

  private static void assertReadings(WordList list, int size, String formerFingerprint) {
    assertThat(list.size()).isEqualTo(size);
    assertThat(list.fingerprint().orElseThrow()).isNotEqualTo(formerFingerprint);
    WordList former = list.withName("mine").formerReading().orElseThrow();
    assertThat(former.fingerprint()).contains(formerFingerprint);
    assertThat(former.name()).isEqualTo("mine");
    assertThat(former.formerReading()).isEmpty();
  }

  @Test
  void aListMadeFromOthersHasTheFormerReadingThatTheyGive() throws IOException {
    Alphabet romanian = alphabet("A E R S Ș T Ț");
    WordList list = read("şase\nţara\nare\nrest", romanian);
    WordList made =
        WordList.of(romanian, List.of("ras"))
            .plus(list)
            .minus(read("ţara", romanian))
            .minus(word -> word.equals("ARE"))
            .filter(word -> !word.toString().equals("REST"));
    assertThat(text(made)).isEqualTo("RAS ȘASE");
    assertThat(text(made.formerReading().orElseThrow())).isEqualTo("RAS SASE");
    assertThat(list.filter(word -> word.length() == 3).formerReading()).isEmpty();
  }
}
