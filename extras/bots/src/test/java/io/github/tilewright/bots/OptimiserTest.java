package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.taketwo.Fixtures.AMPLE;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.COMMON;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.STANDARD;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.assertSound;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.draw;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.refusing;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.steps;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptimiserTest {
  private static final List<Tile> BOX = STANDARD.tiles().tiles();

  @ParameterizedTest
  @ValueSource(strings = {"english-1", "english-common-1"})
  void reaches374WithAll100TilesAnotherWayForEachSeed(String name) {
    BotOptions options = name.equals("english-1") ? AMPLE : COMMON;
    Set<Crossword> grids = new HashSet<>();
    for (int seed = 1; seed <= 2; seed++) {
      ScoredLayout best = Solver.of(STANDARD, options.withSeed(seed)).optimise(BOX);
      assertThat(STANDARD.appraise(BOX, best.grid()).score().total()).isEqualTo(374);
      assertThat(best.grid().check(WordList.load(name))).isEmpty();
      assertThat(best.unplaced()).isEmpty();
      assertThat(best.ceiling()).hasValue(374);
      assertThat(best.isProvedBest()).isTrue();
      grids.add(best.grid());
    }
    assertThat(grids).hasSize(2);
  }

  @Test
  void reportsEachHigherScoreAndRepeatsItself() {
    List<Tile> hand = draw(STANDARD, 40, 1);
    Solver optimiser = Solver.of(STANDARD, COMMON.withSteps(3000));
    List<Integer> scores = new ArrayList<>();
    ScoredLayout best = optimiser.optimise(hand, found -> scores.add(found.score().total()));
    assertThat(scores)
        .hasSizeGreaterThan(1)
        .isSorted()
        .doesNotHaveDuplicates()
        .endsWith(best.score().total());
    assertThat(optimiser.optimise(hand).grid()).isEqualTo(best.grid());
  }

  @Test
  void comesCloseToTheCeilingOnABotsBudget() {
    for (int seed = 0; seed < 3; seed++) {
      ScoredLayout best =
          Solver.of(STANDARD, steps(5000).withSeed(seed)).optimise(draw(STANDARD, 50, seed));
      assertThat(best.score().total()).isGreaterThan(best.ceiling().orElseThrow() * 9 / 10);
    }
  }

  @Test
  void stopsWhenInterrupted() {
    ScoredLayout best =
        Solver.of(STANDARD, COMMON.withSteps(Long.MAX_VALUE))
            .optimise(BOX, found -> Thread.currentThread().interrupt());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(best.isProvedBest()).isFalse();
    assertThat(best.score().total()).isBetween(0, 373);
  }

  @Test
  void provesASmallHandShortOfItsCeiling() {
    ScoredLayout best = Solver.of(STANDARD, AMPLE).optimise(tiles("CAT"));
    assertThat(best.score().total()).isEqualTo(5);
    assertThat(best.ceiling()).hasValue(10);
    assertThat(best.reachesCeiling()).isFalse();
    assertThat(best.isProvedBest()).isTrue();
  }

  @Test
  void playsToAnotherScorerAndClaimsNoCeiling() {
    Scorer fives = Scorer.perWord("five", word -> word.length() == 5 ? 10 : -1);
    TakeTwo rules = TakeTwo.builder().scorer("fives", fives).build();
    List<Tile> hand = tiles("AAEEEIOOUBCDGLMNRSTTW");
    ScoredLayout best = Solver.of(rules, steps(10_000)).optimise(hand);
    assertThat(best.ceiling()).isEmpty();
    assertThat(best.score().total()).isGreaterThanOrEqualTo(50);
    assertSound(rules, hand, best.grid());
  }

  @Test
  void obeysMinWordAndValidators() {
    List<Tile> hand = tiles("AAEEEIOOUBCDGLMNRSTTW");
    for (TakeTwo rules :
        List.of(
            TakeTwo.builder().minWord(3).build(),
            TakeTwo.builder().validator("long", refusing(Fixtures::hasShortWord)).build())) {
      ScoredLayout best = Solver.of(rules, steps(20_000)).optimise(hand);
      assertThat(best.grid().check(rules.lexicon(), 3)).isEmpty();
      assertThat(best.ceiling()).hasValue(64);
      assertThat(best.score().total()).isGreaterThan(40);
    }
  }
}
