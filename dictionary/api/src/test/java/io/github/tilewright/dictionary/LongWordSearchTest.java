package io.github.tilewright.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A multiset's key overflows at about ten letters; searches must not change on either side. */
class LongWordSearchTest {
  private static final Alphabet ENGLISH = Alphabet.english();

  @ParameterizedTest
  @ValueSource(ints = {7, 8, 9, 10, 11, 30, 62})
  void findsExactlyTheWordsThatTheLettersMake(int length) {
    String kept = "Z".repeat(length);
    WordList list =
        WordList.of(
            ENGLISH,
            List.of(
                kept,
                kept + "Y",
                "Y" + kept,
                kept + "XY",
                kept + "YY",
                kept + "W",
                "XY" + kept.substring(1)));
    list.prepare();

    assertThat(list.using(ENGLISH.letters("XY")).extensionsOf(ENGLISH.word(kept)))
        .map(Word::toString)
        .containsExactly("Y" + kept, kept + "XY", kept + "Y");
    assertThat(list.anagramsOf(ENGLISH.letters(kept + "Y")))
        .containsExactly(ENGLISH.word("Y" + kept), ENGLISH.word(kept + "Y"));
  }

  @Test
  void manyWordsFromALargeRackComeInOrder() {
    List<String> words =
        Lists.cartesianProduct(Collections.nCopies(3, Lists.charactersOf("ABCDEFGHIJKL"))).stream()
            .map(letters -> Text.join("", letters))
            .toList();
    WordList list = WordList.of(ENGLISH, words);
    list.prepare();
    assertThat(list.using(ENGLISH.letters("ABCDEFGHIJK")).words())
        .map(Word::toString)
        .isEqualTo(words.stream().filter(word -> word.matches("(?!.*(.).*\\1)[A-K]+")).toList());
  }
}
