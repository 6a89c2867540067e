package io.github.tilewright.core.steal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Violation;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StealTest {
  private static final Alphabet ENGLISH = Alphabet.english();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RATE | WATER | W | []
          STONE | HONEST | QHZ | []
          RATE | TREATS | ST | []
          RATE | TREATS | S | [letters-missing {letters=T}]
          RATE | TEAR | W | [not-longer {word=RATE}]
          RATE | RATE | W | [not-longer {word=RATE}]
          STONE | HOSE | H | [drops-letters {letters=TN}, not-longer {word=STONE}]
          TREAT | WATERS | WS | [drops-letters {letters=T}]
          CAT | DOG | '' | [drops-letters {letters=CAT}, not-longer {word=CAT}, letters-missing {letters=DOG}]
          """)
  void keepsEveryLetterAndIsLonger(String old, String word, String rack, String violations) {
    assertThat(Steal.check(ENGLISH.word(old), ENGLISH.word(word), ENGLISH.letters(rack)))
        .hasToString(violations);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CAT RED | TRACED | '' | ''
          CAT RED | CARTED | Q | ''
          CAT | CART | R | ''
          CAT | CART | '' | CART needs R, which is not there
          CAT RED | REDACTS | '' | REDACTS needs S, which is not there
          CAT TAR | CARTS | S | CARTS drops A and T
          AT RATE TEAR | RATE | '' | RATE drops A, T, R, A, T and E, and is not longer than RATE
          RED DOGS | DOGS | '' | DOGS drops R, E and D, and is not longer than DOGS
          """)
  void aMergeKeepsEveryLetterOfAllAndIsLongerThanEach(
      String old, String word, String pool, String reasons) {
    List<Word> oldWords = Stream.of(old.split(" ")).map(ENGLISH::word).toList();

    assertThat(Violation.explain(Steal.check(oldWords, ENGLISH.word(word), ENGLISH.letters(pool))))
        .isEqualTo(reasons);
  }

  @Test
  void theThiefPaysForWhatTheNewWordHasBeyondTheOld() {
    assertThat(Steal.added(ENGLISH.word("RATE"), ENGLISH.word("TREATS"))).hasToString("ST");
  }

  @Test
  void aTileOfTwoCharactersIsOneLetter() {
    Alphabet spanish = TileSet.named("spanish").alphabet();
    List<Violation> violations =
        Steal.check(spanish.word("OCA"), spanish.word("ACHO"), spanish.letters("H"));

    assertThat(Violation.explain(violations))
        .isEqualTo("ACHO drops C, is not longer than OCA, and needs [CH] from the rack");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Steal.check(ENGLISH.word("OCA"), spanish.word("OCAS"), spanish.letters("S")));
  }

  @Test
  void withNoOldWordOnlyThePoolCounts() {
    assertThat(Steal.check(List.of(), ENGLISH.word("cat"), ENGLISH.letters("CA")))
        .hasToString("[letters-missing {letters=T}]");
  }
}
