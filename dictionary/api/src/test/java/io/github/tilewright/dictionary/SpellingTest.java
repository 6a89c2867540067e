package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.alphabet;
import static io.github.tilewright.dictionary.Fixtures.packed;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.dictionary.reading.ReadReport;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hungarian HÁZSOR, a row of houses, is HÁZ and SOR: its Z and S are not the tile ZS. */
class SpellingTest {
  private static final Alphabet HUNGARIAN = alphabet("A Á H K O Ó R S SZ Z ZS");
  private static final String HEADER = "[Header]\nVersion=1\n[Replace]\n1=ZS\n[Words]\n";
  private static final Word APART = tiles("HÁZSOR");
  private static final Word JOINED = tiles("HÁ[ZS]OR");

  private static Word tiles(String row) {
    return Word.of(HUNGARIAN.sequence(row)).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        HEADER + "1ÁK\nHÁZSOR\nRÓ1A",
        "házsor\nró[zs]a\n[zs]ák",
        "zsák\nhá[z][s]or\nrózsa",
        "zsák\nhá[z]sor\nrózsa"
      })
  void theListsOwnSpellingStands(String file) throws IOException {
    WordList fromText = read(file, HUNGARIAN);
    for (WordList list : List.of(fromText, read(packed(fromText), HUNGARIAN))) {
      assertThat(list).containsExactly(APART, tiles("RÓ[ZS]A"), tiles("[ZS]ÁK"));
      Spelling spelling = Spelling.of(HUNGARIAN, list);
      assertThat(spelling.word("házsor")).isEqualTo(APART);
      assertThat(spelling.word("há[zs]or")).isEqualTo(JOINED);
      assertThat(spelling.contains(APART)).isTrue();
      assertThat(spelling.contains(JOINED)).isFalse();
      assertThat(list.contains("házsor")).isTrue();
      assertThat(list.contains("há[zs]or")).isFalse();
      assertThat(spelling.textOf(APART)).isEqualTo("HÁZSOR");
      assertThat(spelling.textOf(JOINED)).isEqualTo("HÁ[ZS]OR");
      // Stored records depend on this fingerprint, in which the spelling counts.
      assertThat(list.fingerprint()).contains("92a1acc605811d72");
    }
    // And this is the one that Tilewright 1.1.0 gave.
    WordList former = fromText.formerReading().orElseThrow();
    assertThat(former).contains(JOINED);
    assertThat(former.fingerprint()).contains("a64e07543b721fad");
  }

  @Test
  void whereAListDoesNotSayTheLongestLetterWins() throws IOException {
    WordList plain = read("házsor\nrózsa", HUNGARIAN);
    assertThat(plain).containsExactly(JOINED, tiles("RÓ[ZS]A"));
    assertThat(plain.formerReading()).isEmpty();
    assertThat(read(HEADER + "SZÓ", HUNGARIAN)).containsExactly(tiles("[SZ]Ó"));

    Spelling bySet = Spelling.of(HUNGARIAN, Set.of("HÁZSOR")::contains);
    assertThat(bySet.word("házsor")).isEqualTo(JOINED);
    assertThat(bySet.contains(JOINED)).isTrue();
    assertThat(bySet.contains(APART)).isFalse();
    assertThat(new SortedWords(HUNGARIAN, List.of("HÁZSOR")).contains(APART)).isFalse();
  }

  @Test
  void inSpanishAndCatalanItAlwaysDoes() throws IOException {
    WordList list = read("[Header]\n[Replace]\n1=CH\n[Words]\n1ICO\nOCHO\nMU[C][H]O", SPANISH);
    assertThat(list).map(Word::length).containsExactly(4, 4, 3);
    assertThat(list.formerReading()).isEmpty();
    assertThat(Word.of(SPANISH.sequence("OCHO"))).isEmpty();
    assertThat(Word.of(SPANISH.sequence("O[CH]O"))).contains(SPANISH.word("ocho"));
    assertThat(Word.of(alphabet("A L·L N NY Y").sequence("ANY"))).isEmpty();
  }

  @Test
  void aDigitForNoTileOfTheAlphabetIsItsLetters() throws IOException {
    assertThat(text(read(HEADER + "1AK", ENGLISH))).isEqualTo("ZSAK");
  }

  @Test
  void aSkippedEntryIsNotBlamedForTheDigitsInIt() throws IOException {
    ReadReport report = report(read(HEADER + "1ÁK\n1ÁKX", HUNGARIAN));
    assertThat(report.skips().get(1))
        .hasToString("1 skipped with a letter outside the alphabet: \"ZSÁKX\" (line 7)");
  }

  @Test
  void ofTwoSpellingsTextMeansOneThatCanBeMade() throws IOException {
    Spelling spelling = Spelling.of(HUNGARIAN, read(HEADER + "HÁZSOR\nHÁ1OR", HUNGARIAN));
    assertThat(spelling.word("házsor")).isEqualTo(JOINED);
    assertThat(spelling.tryWord("házsor", APART::equals)).contains(APART);
    assertThat(spelling.tryWord("házsor", word -> true)).contains(JOINED);
    assertThat(spelling.tryWord("házsor", word -> false)).contains(JOINED);
    assertThat(spelling.textOf(APART)).isEqualTo("HÁ[Z]SOR");
  }

  @Test
  void aTileThatCannotBeSplitLeavesTheOthersApart() throws IOException {
    Alphabet withoutY = alphabet("I N NY O R S Z ZS");
    WordList list = read("[Header]\n[Replace]\n1=ZS\n2=NY\n[Words]\nZSORNYI\nZSOR2I", withoutY);
    assertThat(list).map(Word::length).containsExactly(6);
  }

  @Test
  void aPlainBlockListRemovesEverySpelling() throws IOException {
    WordList list = read(HEADER + "1ÁK\nHÁZSOR\nHÁ1OR", HUNGARIAN);
    assertThat(text(list)).isEqualTo("HÁZSOR HÁZSOR ZSÁK");
    assertThat(text(list.minus(WordList.of(HUNGARIAN, List.of("házsor"))))).isEqualTo("ZSÁK");
    assertThat(text(list.minus("HÁZSOR"::equals))).isEqualTo("ZSÁK");
  }

  @Test
  void noLettersOrTooManyAreNoWord() {
    assertThat(Word.of(List.of())).isEmpty();
    assertThat(Word.of(ENGLISH.sequence("a".repeat(64)))).isPresent();
    assertThat(Word.of(ENGLISH.sequence("a".repeat(65)))).isEmpty();
  }
}
