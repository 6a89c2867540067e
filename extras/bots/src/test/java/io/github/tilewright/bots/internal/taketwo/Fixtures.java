package io.github.tilewright.bots.internal.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Solution;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Rules and checks that the tests share. Every verdict comes from the real rules. */
public final class Fixtures {
  public static final TakeTwo STANDARD = TakeTwo.standard();

  /** Far more than any test needs, so that a search which should stop by itself is seen to. */
  public static final BotOptions AMPLE = steps(1_000_000);

  public static final BotOptions COMMON = AMPLE.withVocabulary(Vocabulary.COMMON);

  private Fixtures() {}

  public static List<Tile> tiles(String row) {
    return STANDARD.tiles().parse(row);
  }

  public static List<Tile> draw(TakeTwo rules, int count, long seed) {
    return Shuffle.seeded(seed).arrange(rules.tiles().tiles()).subList(0, count);
  }

  public static TakeTwo.Builder withWords(TileSet set, String... words) {
    return TakeTwo.builder().tiles(set).lexicon(WordList.of(set.alphabet(), List.of(words)));
  }

  public static Solver solver(TakeTwo rules) {
    return Solver.of(rules, AMPLE);
  }

  public static BotOptions steps(long steps) {
    return BotOptions.defaults().withSteps(steps).withSeed(1);
  }

  public static Validator<TakeTwoProposal> refusing(Predicate<TakeTwoProposal> matches) {
    return Validator.refusing("house", "not in this house", matches);
  }

  public static boolean hasShortWord(TakeTwoProposal proposal) {
    return proposal.grid().runs().stream().anyMatch(run -> run.tiles().size() < 3);
  }

  /** Checks that the end of a game would keep the whole of a grid. */
  public static void assertSound(TakeTwo rules, List<Tile> hand, Crossword grid) {
    assertThat(grid.check(rules.lexicon(), rules.minWord())).isEmpty();
    assertThat(rules.appraise(hand, grid).counted().orElse(Crossword.empty())).isEqualTo(grid);
  }

  public static void assertSolved(TakeTwo rules, List<Tile> hand, Solution solution) {
    assertThat(solution.status()).isEqualTo(Solution.Status.SOLVED);
    assertThat(solution.grid().size()).isEqualTo(hand.size());
    assertThat(solution.unplaced()).isEmpty();
    assertSound(rules, hand, solution.grid());
  }

  public static <T> T whileInterrupted(Supplier<T> search) {
    Thread.currentThread().interrupt();
    try {
      return search.get();
    } finally {
      assertThat(Thread.interrupted()).as("the interrupt is left for the caller").isTrue();
    }
  }
}
