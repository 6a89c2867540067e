package io.github.tilewright.examples.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VocabularyTest {
  private static final Inkwell STANDARD = Inkwell.standard();
  private static final WordList OFFENSIVE = WordList.load("english-offensive-1");

  private static WordList list(String... words) {
    return WordList.of(Alphabet.english(), List.of(words));
  }

  @Test
  void theFullOneLacksOnlyTheOffensiveWords() {
    WordList full = Vocabulary.named("full", STANDARD).words();
    assertThat(OFFENSIVE.stream()).isNotEmpty().noneMatch(full::contains);
    assertThat(full.size()).isEqualTo(WordList.load("english-1").size() - OFFENSIVE.size());
  }

  @Test
  void theTiersAreNested() {
    WordList beginner = Vocabulary.named("beginner", STANDARD).words();
    WordList common = Vocabulary.named("common", STANDARD).words();
    assertThat(beginner.stream().allMatch(common::contains)).isTrue();
    assertThat(beginner.size()).isBetween(5_000, common.size() / 2);
    assertThat(OFFENSIVE.stream()).noneMatch(common::contains);
  }

  @Test
  void keepsOnlyInoffensiveWordsThatTheJudgeAccepts() {
    String rude = OFFENSIVE.iterator().next().toString();
    Inkwell rules =
        Inkwell.builder().freePass(true).lexicon(Set.of("CAT", "DOG", rude)::contains).build();
    assertThat(Vocabulary.of(rules, list("cat", "emu", rude)).words()).isEqualTo(list("cat"));
    assertThat(Vocabulary.named("beginner", rules).words()).isEqualTo(list("cat", "dog"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Vocabulary.of(rules))
        .withMessageContaining("cannot be searched");
  }

  @Test
  void theTiersOfAnotherLanguageAreItsShorterWords() {
    Inkwell rules = Inkwell.builder().lexicon(list("chien", "fromage", "bibliotheque")).build();
    assertThat(Vocabulary.named("beginner", rules).words()).isEqualTo(list("chien"));
    assertThat(Vocabulary.named("common", rules).words()).isEqualTo(list("chien", "fromage"));
  }

  @Test
  void refusesAnUnknownNameAndAnotherAlphabet() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Vocabulary.named("huge", STANDARD))
        .withMessageContaining("full, common and beginner");
    WordList binary = WordList.of(Alphabet.of("A", "B"), List.of("abba"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Vocabulary.of(STANDARD, binary))
        .withMessageContaining("alphabet");
  }
}
