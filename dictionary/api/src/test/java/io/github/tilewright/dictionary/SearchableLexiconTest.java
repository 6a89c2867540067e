package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.list;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SearchableLexiconTest {
  private final SortedWords own = new SortedWords(ENGLISH, List.of("ACT", "CAT", "CATS", "DOG"));

  @Test
  void aPrefixGrowsOneLetterAtATime() {
    for (SearchableLexicon lexicon : List.of(own, list("act cat cats dog"))) {
      Prefix root = lexicon.root();
      Prefix c = root.plus(ENGLISH.letter("C")).orElseThrow();
      assertThat(root.nextLetters()).hasToString("ACD");
      assertThat(c).hasToString("C");
      assertThat(c.length()).isEqualTo(1);
      assertThat(c.isWord()).isFalse();
      assertThat(c.plus(ENGLISH.letter("O"))).isEmpty();
      assertThatIllegalStateException().isThrownBy(root::toWord);
      assertThatIllegalArgumentException().isThrownBy(() -> c.plus(SPANISH.letter("A")));
      assertThatIllegalArgumentException().isThrownBy(() -> lexicon.using(SPANISH.letters("A")));
    }
  }

  @Test
  void twoTilesCannotStandInForOneOfTwoCharacters() {
    SearchableLexicon spanish = new SortedWords(SPANISH, List.of("CHICO", "CORRO"));
    assertThat(spanish.using(SPANISH.letters("C H I C O R R O")).words()).isEmpty();
    assertThat(spanish.using(SPANISH.letters("[CH] I C O [RR] O")).words())
        .containsExactly(SPANISH.word("corro"), SPANISH.word("chico"));
    assertThat(text(spanish.matching("*"))).isEqualTo("CORRO CHICO");
  }

  @Test
  void aSearchEndsThoughEveryPrefixIsAllowed() {
    Alphabet onlyA = Alphabet.of("A");
    SearchableLexicon unsure =
        new SortedWords(onlyA, List.of("AA", "A".repeat(64), "A".repeat(65))) {
          @Override
          public boolean hasPrefix(String prefix) {
            return true;
          }
        };
    assertThat(unsure.matching("*")).map(Word::length).containsExactly(2, 64);
  }

  @Test
  void onlyFrequentListingOrPreparingBuildsTheIndex() {
    WordList list = list("act cat cats dog");
    WordFinder finder = list.using(ENGLISH.letters("cats"));
    for (int i = 0; i < 100; i++) {
      assertThat(finder.anyWord(word -> false)).isFalse();
      assertThat(finder.anyExtensionOf(ENGLISH.word("act"), word -> true)).isTrue();
    }
    assertThat(text(finder.words())).isEqualTo("ACT CAT CATS");
    assertThat(list.isIndexed()).isFalse();
    for (int i = 0; i < 10; i++) {
      assertThat(text(finder.words())).isEqualTo("ACT CAT CATS");
    }
    assertThat(list.isIndexed()).isTrue();

    WordList fresh = list("cat");
    Lexicon.named("other", fresh).prepare();
    assertThat(fresh.isIndexed()).isTrue();
  }

  @Test
  void aWordFoundInOneListIsNotTherebyInAnother() {
    WordList cats = list("cat");
    WordList dogs = list("dog");
    cats.prepare();
    dogs.prepare();
    assertThat(dogs.contains(cats.anagramsOf(ENGLISH.letters("act")).get(0))).isFalse();
  }

  @Test
  void aCacheAnswersASecondSearchAlone() {
    SearchableLexicon cached = Lexicon.cached(own, 1_000);
    assertThat(text(cached.using(ENGLISH.letters("cats")).words())).isEqualTo("ACT CAT CATS");
    int asked = own.questions();
    assertThat(text(cached.using(ENGLISH.letters("tac")).words())).isEqualTo("ACT CAT");
    assertThat(own.questions()).isEqualTo(asked);
  }

  @Test
  void aCacheForgetsPastItsSize() {
    Lexicon cached = Lexicon.cached(own, 2);
    List.of("A", "B", "B", "C", "D", "A").forEach(cached::contains);
    assertThat(own.questions()).isEqualTo(5);
    assertThatIllegalArgumentException().isThrownBy(() -> Lexicon.cached(own, 0));
  }

  @Test
  void aCachePassesAFailureOnAndDoesNotRememberIt() {
    RuntimeException down = new IllegalStateException("the database is down");
    List<RuntimeException> failures = new ArrayList<>(List.of(down));
    Lexicon flaky =
        word -> {
          if (!failures.isEmpty()) {
            throw failures.remove(0);
          }
          return true;
        };
    Lexicon cached = Lexicon.cached(flaky, 10);
    assertThatThrownBy(() -> cached.contains("CAT")).isSameAs(down);
    assertThat(cached.contains("CAT")).isTrue();
    assertThat(cached).isNotInstanceOf(SearchableLexicon.class);
  }

  @Test
  void wrappersPassOnTheNameTheFingerprintAndPreparing() {
    List<String> calls = new ArrayList<>();
    Lexicon digested =
        new SortedWords(ENGLISH, List.of("CAT")) {
          @Override
          public Optional<String> fingerprint() {
            return Optional.of("v7");
          }

          @Override
          public void prepare() {
            calls.add("prepare");
          }
        };
    Lexicon wrapped = Lexicon.cached(Lexicon.named("club", digested), 10);
    wrapped.prepare();
    assertThat(wrapped).isInstanceOf(SearchableLexicon.class);
    assertThat(wrapped.name()).isEqualTo("club");
    assertThat(wrapped.fingerprint()).hasValue("v7");
    assertThat(calls).containsExactly("prepare");

    WordList list = list("cat");
    assertThat(Lexicon.cached(list, 10)).isSameAs(list);
  }
}
