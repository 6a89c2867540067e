package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.TURKISH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlphabetTest {
  @Test
  void theLongestLetterWinsInAWordButNotInARow() {
    assertThat(SPANISH.word("chico").length()).isEqualTo(4);
    assertThat(SPANISH.word("[CH]ICO")).isEqualTo(SPANISH.word("chico"));
    assertThat(SPANISH.letters("c h")).hasToString("CH").hasSize(2);
    assertThat(SPANISH.sequence("e [ch]"))
        .containsExactly(SPANISH.letter("E"), SPANISH.letter("CH"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " ", "wa7er", "ice cream", "cat's", "😀", "\ud83d", "\u0301", "[AB]", "кот"})
  void otherTextIsNoWord(String text) {
    assertThat(ENGLISH.tryWord(text)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> ENGLISH.word(text));
  }

  @Test
  void aWordHasAtMost64Letters() {
    assertThat(SPANISH.word("ch".repeat(64)).length()).isEqualTo(64);
    assertThat(ENGLISH.tryWord("a".repeat(65))).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ENGLISH.word("a".repeat(65)))
        .withMessageContaining("limit of 64");
  }

  @Test
  void everyCharacterFoldsToAWordThatIsItsOwnFoldingOrToNone() {
    int words = 0;
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      Optional<Word> word = TURKISH.tryWord(String.valueOf((char) c));
      if (word.isPresent()) {
        assertThat(TURKISH.word(word.get().toString())).isEqualTo(word.get());
        words++;
      }
    }
    assertThat(words).isGreaterThan(500);
  }

  @Test
  void aPileOfAccentsFoldsAway() {
    assertThat(ENGLISH.word("a" + "\u0301\u0323".repeat(200_000) + "t")).hasToString("AT");
  }

  @Test
  void lettersMayBeGivenInAnyCaseAndComposition() {
    assertThat(Alphabet.of("a", "n\u0303", "ch"))
        .isEqualTo(Alphabet.of("A", "Ñ", "CH"))
        .hasToString("AÑ[CH]");
    assertThat(Alphabet.of("ı", "i")).isEqualTo(Alphabet.of("I", "İ"));
    assertThat(Alphabet.of("i", "i\u0307")).isEqualTo(Alphabet.of("I", "İ"));
    assertThat(Alphabet.of("A", "B")).isNotEqualTo(Alphabet.of("B", "A"));
  }

  @Test
  void unsoundAlphabetsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(Alphabet::of).withMessageContaining("1 to 64");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Alphabet.of(new String[65]))
        .withMessageContaining("not 65");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Alphabet.of("a", "A"))
        .withMessageContaining("twice");
    for (String letter : List.of("", "1", "?", "A B", "·", "ABCDE")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Alphabet.of(letter))
          .withMessageContaining("cannot be a letter");
    }
  }

  @Test
  void lettersAreAMultiset() {
    Letters stone = ENGLISH.letters("stone");
    assertThat(stone).isEqualTo(ENGLISH.word("notes").letters()).hasToString("ENOST");
    assertThat(stone.minus(ENGLISH.letters("hose"))).hasToString("NT");
    assertThat(stone.plus(ENGLISH.letter("s")).count(ENGLISH.letter("S"))).isEqualTo(2);
    assertThat(stone.plus(ENGLISH.letters("az"))).hasToString("AENOSTZ");
    assertThat(stone.minus(ENGLISH.letter("o"))).hasToString("ENST");
    assertThat(stone.minus(ENGLISH.letter("z"))).isEqualTo(stone);
    assertThat(stone.containsAll(ENGLISH.letters("ten"))).isTrue();
    assertThat(stone.containsAll(ENGLISH.letters("teen"))).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> stone.plus(SPANISH.letter("A")));
  }

  @Test
  void wordsSortInTheirAlphabetsOrder() {
    assertThat(SPANISH.word("cuna")).isLessThan(SPANISH.word("chico"));
    assertThat(ENGLISH.word("cat")).isLessThan(ENGLISH.word("cats"));
    assertThat(ENGLISH.word("pirates").contains(ENGLISH.word("rate"))).isTrue();
    assertThat(ENGLISH.word("water").contains(ENGLISH.word("rate"))).isFalse();
  }
}
