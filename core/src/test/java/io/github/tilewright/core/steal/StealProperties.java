package io.github.tilewright.core.steal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Violation;
import io.github.tilewright.core.testing.Coverage;
import io.github.tilewright.dictionary.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/** The steal rule alone, against a plain count of each letter. */
@StatisticsReport(onFailureOnly = true)
class StealProperties {
  private static final Alphabet ENGLISH = Alphabet.english();
  private static final String LETTERS = "AEST";

  @Provide
  Arbitrary<String> words() {
    return Arbitraries.strings().withChars(LETTERS).ofMinLength(1).ofMaxLength(6);
  }

  @Provide
  Arbitrary<String> racks() {
    return Arbitraries.strings().withChars(LETTERS).ofMaxLength(7);
  }

  @Property(seed = "1")
  void eachReasonIsGivenExactlyWhenItApplies(
      @ForAll("words") String old, @ForAll("words") String word, @ForAll("racks") String rack) {
    List<String> expected = new ArrayList<>();
    if (LETTERS.chars().anyMatch(c -> count(word, c) < count(old, c))) {
      expected.add("drops-letters");
    }
    if (word.length() <= old.length()) {
      expected.add("not-longer");
    }
    if (LETTERS.chars().anyMatch(c -> count(word, c) > count(old + rack, c))) {
      expected.add("letters-missing");
    }
    assertThat(check(old, word, rack)).isEqualTo(expected);
    Coverage.eachOf(
        "verdict",
        List.of(String.join(" ", expected)),
        "",
        "drops-letters",
        "not-longer",
        "letters-missing",
        "drops-letters not-longer letters-missing");
  }

  @Property(seed = "2", tries = 300)
  void anyOrderOfAWordAndSomeOfTheRackIsASteal(
      @ForAll("words") String old,
      @ForAll("words") String added,
      @ForAll("racks") String spare,
      @ForAll Random random) {
    List<String> letters = Arrays.asList((old + added).split(""));
    Collections.shuffle(letters, random);
    String word = String.join("", letters);

    assertThat(check(old, word, added + spare)).isEmpty();
    assertThat(Steal.added(ENGLISH.word(old), ENGLISH.word(word)))
        .isEqualTo(ENGLISH.letters(added));
    assertThat(check(old, word, added.substring(1))).containsExactly("letters-missing");
  }

  private static List<String> check(String old, String word, String rack) {
    return Steal.check(ENGLISH.word(old), ENGLISH.word(word), ENGLISH.letters(rack)).stream()
        .map(Violation::code)
        .toList();
  }

  private static long count(String text, int letter) {
    return text.chars().filter(c -> c == letter).count();
  }
}
