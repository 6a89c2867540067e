package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.POLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.list;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

public class LexiconTest {
  /** Listed in this module's test resources. */
  public static final class Club implements LexiconProvider {
    @Override
    public Set<String> names() {
      return Set.of("club", "club-list");
    }

    @Override
    public Lexicon load(String name) {
      return Lexicon.named(name, name.equals("club") ? Set.of("CAT")::contains : list("cat"));
    }
  }

  @Test
  void aProviderIsFoundByName() {
    assertThat(Lexicon.load("club").name()).isEqualTo("club");
    assertThat(Lexicon.load("club").contains("CAT")).isTrue();
    assertThat(Lexicon.load("club").fingerprint()).isEmpty();
    assertThat(WordList.load("club-list")).isEqualTo(list("cat"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WordList.load("club"))
        .withMessageContaining("not a word list");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lexicon.load("klingon"))
        .withMessage("no lexicon is named \"klingon\"; the known ones are club, club-list");
  }

  @Test
  void aThreadsLoaderNeedNotSeeTheProvider() {
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      assertThat(Lexicon.load("club").name()).isEqualTo("club");
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  @Test
  void listsCombine() {
    assertThat(text(list("cat dog").plus(list("dog ant")))).isEqualTo("ANT CAT DOG");
    assertThat(text(list("cat dog").minus(Set.of("DOG")::contains))).isEqualTo("CAT");
    assertThat(text(list("cat horse").filter(word -> word.length() > 3))).isEqualTo("HORSE");
    assertThat(list("cat").minus(list("cat")).using(ENGLISH.letters("cat")).words()).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> list("cat").plus(WordList.of(SPANISH, List.of("gato"))));
  }

  @Test
  void aListFoldsWhatItIsAsked() {
    WordList list = WordList.of(POLISH, List.of("mąka"));
    assertThat(List.of("MĄKA", "mąka", "ma\u0328ka")).allMatch(list::contains);
    assertThat(List.of("", "maka", "mąk", "mąkaa", "m4ka")).noneMatch(list::contains);
    assertThat(list("cat").contains(POLISH.word("cat"))).isTrue();
  }

  @Test
  void aFingerprintDependsOnTheWordsAlone() {
    assertThat(list("cat dog").fingerprint())
        .hasValue("77f046c6beb634a0")
        .isEqualTo(list("DOG cat Cat").withName("other").fingerprint())
        .isEqualTo(WordList.of(POLISH, List.of("cat", "dog")).fingerprint())
        .isNotEqualTo(list("cat dogs").fingerprint());
  }

  @Test
  void aPatternOfManyStarsDoesNotBacktrack() {
    assertThat(list("a".repeat(64)).matching("*a".repeat(30) + "*b")).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> list("cat").matching("c[a-z]t"));
  }

  @Test
  void aListKeepsTheLanguageThatItIsGiven() {
    WordList unknown = Fixtures.list("chat chien");
    WordList french = unknown.withLanguage(Locale.FRENCH);
    assertThat(unknown.language()).isEmpty();
    assertThat(french.withLanguage(Locale.ROOT).language()).isEmpty();
    assertThat(
            List.of(
                french.withName("mots"),
                french.filter(word -> true),
                french.minus(unknown),
                french.plus(unknown),
                unknown.plus(french)))
        .allSatisfy(list -> assertThat(list.language()).contains(Locale.FRENCH));
  }
}
