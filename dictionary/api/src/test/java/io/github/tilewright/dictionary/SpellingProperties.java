package io.github.tilewright.dictionary;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Lists of any tiles, in an alphabet where most texts can be spelled in several ways. */
class SpellingProperties {
  private static final Alphabet TANGLED = Fixtures.alphabet("S SZ Z ZS");

  @Provide
  Arbitrary<Word> word() {
    return Arbitraries.of(TANGLED.letters())
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(letters -> Word.of(letters).orElseThrow());
  }

  @Provide
  Arbitrary<List<Word>> words() {
    return word().list().ofMinSize(10).ofMaxSize(80);
  }

  @Property(seed = "25", tries = 300)
  void textAndTilesAgree(@ForAll("words") List<Word> words, @ForAll("word") Word asked) {
    WordList list = WordList.of(TANGLED, words.stream().map(this::inBrackets).toList());
    List<Word> sorted = words.stream().distinct().sorted().toList();
    Spelling spelling = Spelling.of(TANGLED, list);
    String text = asked.toString();
    List<Word> spellings = sorted.stream().filter(word -> word.toString().equals(text)).toList();

    assertThat(list).containsExactlyElementsOf(sorted);
    assertThat(spelling.contains(asked)).isEqualTo(words.contains(asked));
    assertThat(spelling.word(spelling.textOf(asked))).isEqualTo(asked);
    assertThat(list.contains(text)).isEqualTo(!spellings.isEmpty());
    assertThat(spelling.contains(spelling.word(text))).isEqualTo(!spellings.isEmpty());
    assertThat(list.matching(text)).isEqualTo(spellings);
    assertThat(list.startingWith(text))
        .containsExactlyElementsOf(list.matching(text + "*"))
        .containsExactlyElementsOf(sorted.stream().filter(w -> startsWith(w, text)).toList());

    Statistics.collect(Math.min(2, spellings.size()));
    Statistics.coverage(
        coverage -> IntStream.of(0, 1, 2).forEach(n -> coverage.check(n).count(c -> c >= 10)));
  }

  private String inBrackets(Word word) {
    return IntStream.range(0, word.length())
        .mapToObj(i -> "[" + word.letterAt(i).text() + "]")
        .collect(joining());
  }

  /** The text must end where a tile does. */
  private static boolean startsWith(Word word, String text) {
    String start = "";
    for (int i = 0; i < word.length() && start.length() < text.length(); i++) {
      start += word.letterAt(i).text();
    }
    return start.equals(text);
  }
}
