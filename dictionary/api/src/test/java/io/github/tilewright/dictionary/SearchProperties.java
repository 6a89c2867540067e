package io.github.tilewright.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Every search agrees with a scan of the words, in narrow, wide and full alphabets. */
class SearchProperties {
  private static final String SIXTY_FOUR =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠΣΦΨΩԱԲԳԴԵԶԷԸԹ";

  /** Words crowd on a few letters, the alphabet's last among them, so that searches find some. */
  record Case(Alphabet alphabet, List<String> words, String kept, String rack) {
    WordList list() {
      return WordList.of(alphabet, words);
    }

    List<Word> scan(Predicate<String> test) {
      List<Word> found =
          words.stream().filter(test).map(alphabet::word).distinct().sorted().toList();
      Statistics.label("found").collect(!found.isEmpty());
      Statistics.label("found").coverage(c -> c.check(true).percentage(p -> p > 15));
      Statistics.label("letters").collect(alphabet.size());
      Statistics.label("letters").coverage(c -> c.check(64).count(n -> n > 10));
      return found;
    }
  }

  @Provide
  Arbitrary<Case> cases() {
    return Arbitraries.of(3, 26, 32, 33, 64)
        .flatMap(
            size -> {
              String letters = SIXTY_FOUR.substring(0, size);
              var text =
                  Arbitraries.strings()
                      .withChars(
                          'A',
                          letters.charAt(size / 2),
                          letters.charAt(size - 2),
                          letters.charAt(size - 1));
              return Combinators.combine(
                      text.ofMinLength(1).ofMaxLength(6).list().ofMaxSize(80),
                      text.ofMaxLength(3),
                      text.ofMaxLength(7))
                  .as(
                      (words, kept, rack) ->
                          new Case(Alphabet.of(letters.split("")), words, kept, rack));
            });
  }

  @Property(seed = "1", tries = 200)
  void aListHoldsExactlyItsWordsInOrder(@ForAll("cases") Case c) {
    WordList list = c.list();
    List<Word> words = c.scan(word -> true);
    assertThat(list).containsExactlyElementsOf(words);
    assertThat(list.size()).isEqualTo(words.size());
    assertThat(c.words()).allMatch(list::contains);
    assertThat(list.contains(c.kept())).isEqualTo(c.words().contains(c.kept()));
    assertThat((Object) list).isEqualTo(WordList.of(c.alphabet(), Lists.reverse(c.words())));
  }

  @Property(seed = "2", tries = 200)
  void anagramsHaveExactlyTheLetters(@ForAll("cases") Case c) {
    assertThat(c.list().anagramsOf(c.alphabet().letters(c.kept())))
        .isEqualTo(
            c.scan(word -> word.length() == c.kept().length() && lacking(word, c.kept()) == 0));
  }

  @Property(seed = "3", tries = 200)
  void wordsComeFromTheRackAndItsBlanks(
      @ForAll("cases") Case c, @ForAll @IntRange(max = 2) int blanks) {
    assertThat(c.list().using(c.alphabet().letters(c.rack()), blanks).words())
        .isEqualTo(c.scan(word -> lacking(word, c.rack()) <= blanks));
  }

  @Property(seed = "4", tries = 300)
  void extensionsKeepEveryLetterAndAddSome(
      @ForAll("cases") Case c,
      @ForAll @IntRange(max = 1) int blanks,
      @ForAll boolean wholeAlphabet) {
    // A rack that large has too many selections to list, and takes the other path.
    String rack = c.rack() + (wholeAlphabet ? c.alphabet() : "");
    assertThat(
            c.list()
                .using(c.alphabet().letters(rack), blanks)
                .extensionsOf(c.alphabet().letters(c.kept())))
        .isEqualTo(
            c.scan(
                word ->
                    word.length() > c.kept().length()
                        && lacking(c.kept(), word) == 0
                        && lacking(word, c.kept() + rack) <= blanks));
  }

  @Property(seed = "5", tries = 200)
  void prefixesStartTheWord(@ForAll("cases") Case c) {
    assertThat(c.list().startingWith(c.kept()).toList())
        .isEqualTo(c.scan(word -> word.startsWith(c.kept())));
  }

  @Property(seed = "6", tries = 300)
  void patternsMatchAsRegularExpressionsDo(
      @ForAll("cases") Case c, @ForAll("patterns") String shape) {
    String pattern = shape.replace('Z', SIXTY_FOUR.charAt(c.alphabet().size() - 1));
    Pattern regex = Pattern.compile(pattern.replace('?', '.').replace("*", ".*"));
    assertThat(c.list().matching(pattern)).isEqualTo(c.scan(regex.asMatchPredicate()));
  }

  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.strings().withChars("AZ?.*").ofMaxLength(5);
  }

  /** How many of the wanted letters the pool cannot supply. */
  private static int lacking(String wanted, String pool) {
    List<Character> left = new ArrayList<>(Lists.charactersOf(wanted));
    Lists.charactersOf(pool).forEach(left::remove);
    return left.size();
  }
}
