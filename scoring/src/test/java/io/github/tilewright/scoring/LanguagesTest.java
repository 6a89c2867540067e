package io.github.tilewright.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Word;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
  @ParameterizedTest
  @CsvSource({
    "english, 100, 187, 2, 26",
    "french, 102, 197, 2, 26",
    "german, 102, 202, 2, 29",
    "spanish, 100, 192, 2, 28",
    "dutch, 102, 230, 2, 26",
    "polish, 100, 190, 2, 32",
    "catalan, 100, 189, 2, 26",
    "italian, 120, 293, 2, 21",
    "portuguese, 120, 204, 3, 24",
    "turkish, 100, 201, 2, 29",
    "english-144, 144, 295, 0, 26",
    "swedish, 100, 194, 2, 31",
    "norwegian, 100, 202, 2, 32",
    "danish, 100, 247, 2, 27",
    "finnish, 101, 218, 2, 25",
    "czech, 100, 205, 2, 39",
    "hungarian, 100, 235, 2, 38",
    "romanian, 100, 211, 2, 22",
    "greek, 104, 206, 2, 24",
    "russian, 104, 224, 2, 33",
    "ukrainian, 104, 234, 2, 34",
    "hebrew, 104, 233, 2, 22"
  })
  void eachSetHasItsTotals(String name, int tiles, int points, int blanks, int letters) {
    TileSet set = TileSet.named(name);
    assertThat(set.tiles()).hasSize(tiles).isSorted();
    assertThat(set.tiles().stream().mapToInt(set::value).sum()).isEqualTo(points);
    assertThat(set.count(Tile.blank())).isEqualTo(blanks);
    assertThat(set.alphabet().size()).isEqualTo(letters);
    assertThat(TileSet.of(name, set.distribution()))
        .isEqualTo(set)
        .hasSameHashCodeAs(set)
        .hasToString(name);
  }

  @Test
  void theLargeEnglishSetHasTheEnglishValues() {
    TileSet large = TileSet.named("english-144");
    assertThat(large.alphabet()).isSameAs(Alphabet.english());
    assertThat(large.alphabet().letters())
        .allMatch(letter -> large.value(letter) == TileSet.english().value(letter));
  }

  @ParameterizedTest
  @CsvSource({
    "english, naïve, NAIVE, 5",
    "english, indigo, INDIGO, 6",
    "french, Œuvrées, OEUVREES, 8",
    "french, garçon, GARCON, 6",
    "german, Größe, GRÖSSE, 6",
    "german, Café, CAFE, 4",
    "german, STRAẞE, STRASSE, 7",
    "spanish, cigüeña, CIGUEÑA, 7",
    "spanish, chorrillo, CHORRILLO, 6",
    "dutch, ĳsjes, IJSJES, 6",
    "dutch, ideeën, IDEEEN, 6",
    "polish, żółć, ŻÓŁĆ, 4",
    "catalan, col·lecció, COL·LECCIO, 8",
    "catalan, coŀlegi, COL·LEGI, 6",
    "catalan, quinyó, QUINYO, 4",
    "catalan, plaça, PLAÇA, 5",
    "italian, città, CITTA, 5",
    "portuguese, coração, CORAÇAO, 7",
    "turkish, ışık, IŞIK, 4",
    "turkish, iğne, İĞNE, 4",
    "turkish, millî, MİLLİ, 5",
    "turkish, kâğıt, KAĞIT, 5",
    "turkish, șiș, ŞİŞ, 3",
    "swedish, räksmörgås, RÄKSMÖRGÅS, 10",
    "norwegian, blåbær, BLÅBÆR, 6",
    "danish, rødgrød, RØDGRØD, 7",
    "finnish, yöpöytä, YÖPÖYTÄ, 7",
    "czech, chůze, CHŮZE, 5",
    "hungarian, szőnyeg, SZŐNYEG, 5",
    "romanian, țărână, TARANA, 6",
    "greek, προϊός, ΠΡΟΙΟΣ, 6",
    "russian, ёжи́ковый, ЁЖИКОВЫЙ, 8",
    "ukrainian, сім'ї, СІМʼЇ, 5",
    "ukrainian, м’яч, МʼЯЧ, 4",
    "hebrew, שָׁלוֹם, שלומ, 4"
  })
  void textFoldsTheSameUnderAnyLocale(String name, String typed, String folded, int tiles) {
    Locale before = Locale.getDefault();
    try {
      for (String language : List.of("en", "tr")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        String upperName = name.toUpperCase(Locale.ROOT);
        Alphabet alphabet = TileSet.of(name, TileSet.named(upperName).distribution()).alphabet();
        Word word = alphabet.word(typed);
        assertThat(word).hasToString(folded).isEqualTo(alphabet.word(folded));
        assertThat(word.length()).isEqualTo(tiles);
        assertThat(alphabet.word(Normalizer.normalize(typed, Normalizer.Form.NFD))).isEqualTo(word);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource({"spanish, kilo", "polish, quiz", "italian, jazz", "catalan, yoga", "catalan, qatar"})
  void aLetterWithoutATileSpellsNothing(String name, String typed) {
    assertThat(TileSet.named(name).alphabet().tryWord(typed)).isEmpty();
  }

  @Test
  void onlyABuiltInSetKnowsItsLanguage() {
    assertThat(TileSet.names()).allMatch(name -> TileSet.named(name).language().isPresent());
    assertThat(TileSet.named("french").language()).contains(Locale.FRENCH);
    assertThat(TileSet.of("french", "A:1:1").language()).isEmpty();
    assertThat(TileSet.names())
        .filteredOn(name -> TileSet.named(name).alphabet().isRightToLeft())
        .containsExactly("hebrew");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThat(TileSet.names()).hasSize(22).startsWith("english");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TileSet.named("klingon"))
        .withMessageContainingAll("\"klingon\"", "english, french", "ukrainian and hebrew");
  }
}
