package io.github.tilewright.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  private static final TileSet SET = TileSet.english();

  private static PlayedWord played(String word) {
    return PlayedWord.of(SET, SET.alphabet().word(word));
  }

  private static Score score(Scorer scorer, String leftovers, PlayedWord... words) {
    return Score.of(scorer, List.of(words), SET.parse(leftovers), SET);
  }

  @Test
  void inkwellPaysLettersLengthAndFlourishesLessOneALeftover() {
    Score score = score(Scorer.inkwell(), "QZ", played("water").withFlourishes(3), played("cat"));
    assertThat(score)
        .hasToString("20 [WATER: letters 8, length 3, flourish 6, CAT: letters 5, Q Z: unused -2]");
    assertThat(score.lines())
        .extracting(Score.Line::subject, Score.Line::isWord, Score.Line::total)
        .containsExactly(tuple("WATER", true, 17), tuple("CAT", true, 5), tuple("Q Z", false, -2));
    assertThat(score.lines().get(1).items()).containsExactly(new Score.Item("letters", 5));
  }

  @Test
  void aScoreOfYourOwnLinesAddsUpAndGivesItsData() {
    Score.Line word = Score.Line.ofWord("CAT", List.of(new Score.Item("letters", 5)));
    Score.Line bingo = Score.Line.ofBonus("bingo", List.of(new Score.Item("all tiles", 50)));
    Score score = Score.of(List.of(word, bingo));

    assertThat(score.lines()).extracting(Score.Line::isBonus).containsExactly(false, true);
    assertThat(score.toData())
        .hasToString(
            "{total=55, lines=[{type=word, subject=CAT, total=5, items=[{label=letters, points=5}]},"
                + " {type=bonus, subject=bingo, total=50, items=[{label=all tiles, points=50}]}]}");
  }

  @Test
  void onlyScorersMadeOfPartsPromiseToPriceLeftoversSingly() {
    Scorer own = word -> List.of();

    assertThat(Scorer.takeTwo().pricesLeftoversSingly()).isTrue();
    assertThat(own.pricesLeftoversSingly()).isFalse();
    assertThat(own.plus(Scorer.takeTwo()).pricesLeftoversSingly()).isFalse();
    assertThat(Scorer.takeTwo().plus(own).pricesLeftoversSingly()).isFalse();
  }

  @Test
  void tilesBecomeLettersAndBackWithoutTheFreeBlanks() {
    assertThat(Tile.allOf(SET.lettersOf(SET.parse("T?AC")))).isEqualTo(SET.parse("ACT"));
  }

  @Test
  void takeTwoPaysLettersLessTheValueOfLeftovers() {
    assertThat(score(Scorer.takeTwo(), "Q?E", played("water").withFlourishes(1)))
        .hasToString("-3 [WATER: letters 8, Q ? E: unused -11]");
    assertThat(score(Scorer.takeTwo(), "?").lines()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "3, 0", "4, 1", "5, 3", "6, 6", "7, 10", "8, 15", "15, 78"})
  void theLengthBonusIsTriangular(int length, int bonus) {
    assertThat(Scorer.lengthBonus().points(played("a".repeat(length)))).isEqualTo(bonus);
  }

  @Test
  void aTileOfSeveralCharactersCountsOnce() {
    TileSet spanish = TileSet.named("spanish");
    assertThat(Scorer.inkwell().itemise(PlayedWord.of(spanish, spanish.alphabet().word("chico"))))
        .hasToString("[letters 10, length 1]");
  }

  @Test
  void aBlankIsWorthNothingAtAnyPosition() {
    PlayedWord quiz = played("quiz").withBlankAt(0).withFlourishes(2).withBlankAt(2);
    assertThat(quiz.tiles()).hasToString("[?Q, U, ?I, Z]");
    assertThat(quiz.value()).isEqualTo(11);
    assertThat(quiz.flourishes()).isEqualTo(2);
    assertThat(quiz.word()).hasToString("QUIZ");
    assertThat(quiz.tileSet()).isSameAs(SET);
    assertThat(played("a".repeat(63) + "z").withBlankAt(63).value()).isEqualTo(63);
    assertThat(score(Scorer.takeTwo(), "", played("a").withBlankAt(0))).hasToString("0 [A: 0]");
  }

  @Test
  void aLambdaIsAScorerAndComposes() {
    Scorer squared =
        word ->
            List.of(
                new Score.Item("squared", word.length() * word.length()),
                new Score.Item("fee", -1));
    assertThat(squared.points(played("cat"))).isEqualTo(8);
    assertThat(score(squared, "Q", played("cat")).lines()).hasSize(1);
    Scorer both = Scorer.perLeftover("kept", (tile, set) -> 4).plus(squared).plus(Scorer.takeTwo());
    assertThat(score(both, "Q", played("cat")))
        .hasToString("7 [CAT: squared 9, fee -1, letters 5, Q: kept 4, unused -10]");
    assertThat(both.points(played("cat"))).isEqualTo(13);
  }

  @Property(seed = "1", tries = 200)
  void aScoreAddsUp(
      @ForAll("words") List<String> words, @ForAll @IntRange(max = 3) int flourishes) {
    PlayedWord[] page =
        words.stream()
            .map(word -> played(word).withFlourishes(flourishes))
            .toArray(PlayedWord[]::new);
    Statistics.collect(words.stream().anyMatch(word -> word.length() > 3));
    Statistics.coverage(coverage -> coverage.check(true).percentage(p -> p > 30));
    Score score = score(Scorer.inkwell(), "AB", page);
    assertThat(score.total())
        .isEqualTo(Arrays.stream(page).mapToInt(Scorer.inkwell()::points).sum() - 2)
        .isEqualTo(
            score.lines().stream()
                .flatMap(line -> line.items().stream())
                .mapToInt(Score.Item::points)
                .sum());
  }

  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.strings()
        .withCharRange('a', 'z')
        .ofMinLength(1)
        .ofMaxLength(12)
        .list()
        .ofMaxSize(5);
  }

  @Test
  void playedWordsAreValues() {
    PlayedWord elsewhere = PlayedWord.of(TileSet.named("french"), SET.alphabet().word("cat"));
    assertThat(played("cat"))
        .isEqualTo(played("CAT").withFlourishes(0))
        .hasSameHashCodeAs(played("CAT"))
        .doesNotHaveSameHashCodeAs(played("dog"))
        .isNotIn(
            "CAT",
            played("dog"),
            played("cat").withBlankAt(0),
            played("cat").withFlourishes(1),
            elsewhere);
  }

  @Test
  void scoresAndTheirLinesAreValues() {
    Scorer flat = Scorer.perWord("x", word -> 1).plus(Scorer.perLeftover("x", (tile, set) -> 1));
    Score score = score(flat, "", played("a"));
    Score same = score(flat, "", played("a"));
    Score otherWord = score(flat, "", played("b"));
    assertThat(score)
        .isEqualTo(same)
        .hasSameHashCodeAs(same)
        .doesNotHaveSameHashCodeAs(otherWord)
        .isNotIn("A", otherWord, score(flat, "A"), score(Scorer.takeTwo(), "", played("a")));
    assertThat(score.lines().get(0)).isNotEqualTo("A");
  }

  @Test
  void misuseFailsFast() {
    assertThatIllegalArgumentException().isThrownBy(() -> played("cat").withBlankAt(3));
    assertThatIllegalArgumentException().isThrownBy(() -> played("cat").withBlankAt(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> played("cat").withFlourishes(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayedWord.of(TileSet.named("german"), SET.alphabet().word("cat")));
    assertThatNullPointerException().isThrownBy(() -> Scorer.perWord(null, word -> 1));
    assertThatNullPointerException().isThrownBy(() -> Scorer.perLeftover("x", null));
    assertThatNullPointerException().isThrownBy(() -> Scorer.inkwell().plus(null));
    assertThatNullPointerException().isThrownBy(() -> new Score.Item(null, 1));
  }
}
