package io.github.tilewright.examples.bots.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Rules and checks that the tests share. Every verdict comes from the real rules. */
final class Fixtures {
  static final TakeTwo STANDARD = TakeTwo.standard();
  static final Vocabulary FULL = Vocabulary.of(STANDARD);
  static final Vocabulary COMMON = Vocabulary.named("common", STANDARD);

  /** Far more than any test needs, so that a search which should stop by itself is seen to. */
  static final Budget AMPLE = Budget.steps(1_000_000);

  private Fixtures() {}

  static List<Tile> tiles(String row) {
    return STANDARD.tiles().parse(row);
  }

  static List<Tile> draw(TakeTwo rules, int count, long seed) {
    return Shuffle.seeded(seed).arrange(rules.tiles().tiles()).subList(0, count);
  }

  static TakeTwo.Builder withWords(TileSet set, String... words) {
    return TakeTwo.builder().tiles(set).lexicon(WordList.of(set.alphabet(), List.of(words)));
  }

  static Solver solver(TakeTwo rules) {
    return Solver.of(rules, Vocabulary.of(rules));
  }

  static Validator<TakeTwoProposal> refusing(Predicate<TakeTwoProposal> matches) {
    return Validator.refusing("house", "not in this house", matches);
  }

  static boolean hasShortWord(TakeTwoProposal proposal) {
    return proposal.grid().runs().stream().anyMatch(run -> run.tiles().size() < 3);
  }

  /** Checks that the end of a game would keep the whole of a grid. */
  static void assertSound(TakeTwo rules, List<Tile> hand, Crossword grid) {
    assertThat(grid.check(rules.lexicon(), rules.minWord())).isEmpty();
    assertThat(rules.appraise(hand, grid).counted().orElse(Crossword.empty())).isEqualTo(grid);
  }

  static void assertSolved(TakeTwo rules, List<Tile> hand, Solution solution) {
    assertThat(solution.status()).isEqualTo(Solution.Status.SOLVED);
    assertThat(solution.grid().size()).isEqualTo(hand.size());
    assertThat(solution.unplaced()).isEmpty();
    assertSound(rules, hand, solution.grid());
  }

  static <T> T whileInterrupted(Supplier<T> search) {
    Thread.currentThread().interrupt();
    try {
      return search.get();
    } finally {
      assertThat(Thread.interrupted()).as("the interrupt is left for the caller").isTrue();
    }
  }
}
