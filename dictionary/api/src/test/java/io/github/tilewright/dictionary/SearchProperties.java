package io.github.tilewright.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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

/** Every search of every kind of lexicon agrees with a scan, in narrow, wide and full alphabets. */
class SearchProperties {
  private static final String SIXTY_FOUR =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠΣΦΨΩԱԲԳԴԵԶԷԸԹ";

  /** Words crowd on a few letters, the alphabet's last among them, so that searches find some. */
  record Case(Alphabet alphabet, List<String> words, String kept, String rack) {
    WordList list() {
      return WordList.of(alphabet, words);
    }

    /** A list without its index, a list with it, and a user's own lexicon, bare and wrapped. */
    List<SearchableLexicon> lexicons() {
      WordList indexed = list();
      indexed.prepare();
      SearchableLexicon own = new SortedWords(alphabet, words);
      return List.of(
          list(), indexed, own, (SearchableLexicon) Lexicon.named("own", Lexicon.cached(own, 5)));
    }

    void assertAllFind(Function<SearchableLexicon, List<Word>> search, Predicate<String> test) {
      List<Word> expected = scan(test);
      for (SearchableLexicon lexicon : lexicons()) {
        assertThat(search.apply(lexicon)).isEqualTo(expected).allMatch(lexicon::contains);
      }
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
    c.assertAllFind(
        lexicon -> lexicon.anagramsOf(c.alphabet().letters(c.kept())),
        word -> word.length() == c.kept().length() && lacking(word, c.kept()) == 0);
  }

  @Property(seed = "3", tries = 200)
  void wordsComeFromTheRackAndItsBlanks(
      @ForAll("cases") Case c, @ForAll @IntRange(max = 2) int blanks) {
    c.assertAllFind(
        lexicon -> lexicon.using(c.alphabet().letters(c.rack()), blanks).words(),
        word -> lacking(word, c.rack()) <= blanks);
  }

  @Property(seed = "4", tries = 300)
  void extensionsKeepEveryLetterAndAddSome(
      @ForAll("cases") Case c,
      @ForAll @IntRange(max = 1) int blanks,
      @ForAll @IntRange(max = 2) int moreLetters) {
    // The index takes 64 selections at a time, and gives up on a rack with the whole alphabet.
    String alphabet = c.alphabet().toString();
    String more =
        List.of("", alphabet.substring(0, Math.min(6, alphabet.length())), alphabet)
            .get(moreLetters);
    String rack = c.rack() + more;
    c.assertAllFind(
        lexicon ->
            lexicon
                .using(c.alphabet().letters(rack), blanks)
                .extensionsOf(c.alphabet().letters(c.kept())),
        word ->
            word.length() > c.kept().length()
                && lacking(c.kept(), word) == 0
                && lacking(word, c.kept() + rack) <= blanks);
  }

  @Property(seed = "7", tries = 200)
  void anyWordTestsTheWordsInOrderUntilOnePasses(@ForAll("cases") Case c) {
    List<Word> all = c.scan(word -> lacking(word, c.rack()) == 0);
    int passing = c.kept().length();
    for (SearchableLexicon lexicon : c.lexicons()) {
      List<Word> tested = new ArrayList<>();
      WordFinder finder = lexicon.using(c.alphabet().letters(c.rack()));
      assertThat(finder.anyWord(word -> tested.add(word) && tested.size() > passing))
          .isEqualTo(all.size() > passing);
      assertThat(tested).isEqualTo(all.subList(0, Math.min(passing + 1, all.size())));
    }
  }

  @Property(seed = "5", tries = 200)
  void prefixesStartTheWord(@ForAll("cases") Case c) {
    c.assertAllFind(
        lexicon -> lexicon.startingWith(c.kept()).toList(), word -> word.startsWith(c.kept()));
    assertThat(c.list().hasPrefix(c.kept()))
        .isEqualTo(c.words().stream().anyMatch(word -> word.startsWith(c.kept())));
  }

  @Property(seed = "8", tries = 100)
  void aWalkFromTheRootMeetsEveryWord(@ForAll("cases") Case c) {
    c.assertAllFind(lexicon -> wordsFrom(lexicon.root()), word -> true);
  }

  private static List<Word> wordsFrom(Prefix prefix) {
    List<Word> words = new ArrayList<>(prefix.isWord() ? List.of(prefix.toWord()) : List.of());
    for (Letter letter : prefix.nextLetters()) {
      words.addAll(wordsFrom(prefix.plus(letter).orElseThrow()));
    }
    return words;
  }

  @Property(seed = "9", tries = 200)
  void oneListLessAnotherIsTheListOfWhatIsLeft(@ForAll("cases") Case c) {
    List<String> unwanted = new ArrayList<>(c.words().subList(0, c.words().size() / 2));
    if (!c.kept().isEmpty()) {
      unwanted.add(c.kept());
    }
    WordList whole = c.list();
    WordList part = WordList.of(c.alphabet(), unwanted);
    // With both fingerprints known, the result's is worked out from them.
    assertThat(List.of(whole, part)).allMatch(list -> list.fingerprint().isPresent());
    WordList expected =
        WordList.of(
            c.alphabet(),
            Lists.transform(c.scan(word -> !unwanted.contains(word)), Word::toString));
    WordList rest = whole.minus(part);
    assertThat((Object) rest).isEqualTo(expected);
    assertThat(rest.size()).isEqualTo(expected.size());
    assertThat(rest.fingerprint()).isEqualTo(expected.fingerprint());
  }

  @Property(seed = "10", tries = 200)
  void lettersLessOthersLoseOneCopyForEach(@ForAll("cases") Case c) {
    StringBuilder left = new StringBuilder(c.rack());
    for (char letter : c.kept().toCharArray()) {
      int at = left.indexOf(String.valueOf(letter));
      left.delete(Math.max(at, 0), at + 1);
    }
    assertThat(c.alphabet().letters(c.rack()).minus(c.alphabet().letters(c.kept())))
        .isEqualTo(c.alphabet().letters(left.toString()));
  }

  @Property(seed = "6", tries = 300)
  void patternsMatchAsRegularExpressionsDo(
      @ForAll("cases") Case c, @ForAll("patterns") String shape) {
    String pattern = shape.replace('Z', SIXTY_FOUR.charAt(c.alphabet().size() - 1));
    Pattern regex = Pattern.compile(pattern.replace('?', '.').replace("*", ".*"));
    c.assertAllFind(lexicon -> lexicon.matching(pattern), regex.asMatchPredicate());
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
