package io.github.tilewright.testkit;

import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/**
 * What must hold for a scorer. It prices any letters, with blanks and flourishes, and any leftovers
 * in any order. It always gives the same answer from any thread, and its shortcuts agree with its
 * items.
 */
@PropertyDefaults(tries = 100)
public abstract class ScorerSuite {
  /** For the test class that extends this one. */
  protected ScorerSuite() {}

  /** The scorer to test. */
  protected abstract Scorer scorer();

  /** The tiles that it is meant for, by default the English ones. */
  protected TileSet tiles() {
    return TileSet.english();
  }

  @Provide
  final Arbitrary<List<Tile>> leftovers() {
    return Arbitraries.of(tiles().tiles()).list().ofMaxSize(30);
  }

  @Provide
  final Arbitrary<List<PlayedWord>> words() {
    return Arbitraries.randomValue(this::anyWord).list().ofMinSize(1).ofMaxSize(5);
  }

  private PlayedWord anyWord(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(random.nextBoolean() ? 8 : 20); left > 0; left--) {
      text.append(RandomPlay.pick(random, tiles().alphabet().letters()).text());
    }
    Word word = tiles().alphabet().word(text.toString());
    PlayedWord played = PlayedWord.of(tiles(), word).withFlourishes(random.nextInt(4));
    return random.nextInt(4) == 0 ? played.withBlankAt(random.nextInt(word.length())) : played;
  }

  @Property(seed = "1")
  final void itAlwaysGivesAWordTheSamePrice(@ForAll("words") List<PlayedWord> words) {
    Scorer scorer = scorer();
    Expect.steadyAnswers("scorer", words, word -> itemise(scorer, word));
  }

  @Property(seed = "2")
  final void aWordsPointsAreTheSumOfItsItems(@ForAll("words") List<PlayedWord> words) {
    Scorer scorer = scorer();
    for (PlayedWord word : words) {
      Expect.equal(
          sum(itemise(scorer, word)),
          (long) scorer.points(word),
          "The method points must give the sum of the items, but does not for %s.",
          word);
    }
  }

  @Property(seed = "3")
  final void leftoversCostTheSameInAnyOrder(
      @ForAll("leftovers") List<Tile> leftovers, @ForAll Random random) {
    Scorer scorer = scorer();
    List<Tile> shuffled = new ArrayList<>(leftovers);
    Collections.shuffle(shuffled, random);
    Expect.steadyAnswers("scorer", List.of(leftovers, shuffled), tiles -> price(scorer, tiles));
    Expect.equal(
        price(scorer, leftovers),
        price(scorer, shuffled),
        "The leftovers %s earn something else in the order %s.",
        leftovers,
        shuffled);
  }

  @Property(seed = "4")
  final void leftoversThatArePricedSinglyAddUp(@ForAll("leftovers") List<Tile> leftovers) {
    Scorer scorer = scorer();
    if (scorer.pricesLeftoversSingly()) {
      Expect.equal(
          price(scorer, leftovers),
          leftovers.stream().mapToLong(tile -> price(scorer, List.of(tile))).sum(),
          "The scorer says that it prices leftovers singly, but %s earn another sum one by one.",
          leftovers);
    }
  }

  private static List<Score.Item> itemise(Scorer scorer, PlayedWord word) {
    return Expect.noException(
        () -> List.copyOf(scorer.itemise(word)), "The scorer cannot price the word %s.", word);
  }

  private long price(Scorer scorer, List<Tile> leftovers) {
    return Expect.noException(
        () -> sum(scorer.itemiseLeftovers(List.copyOf(leftovers), tiles())),
        "The scorer cannot price the leftovers %s.",
        leftovers);
  }

  private static long sum(List<Score.Item> items) {
    return items.stream().mapToLong(Score.Item::points).sum();
  }
}
