package io.github.tilewright.anagrams;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.testkit.GameSuite;
import java.util.Random;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Anagrams passes the test kit, under random house rules and with bags short enough to be quick.
 */
@StatisticsReport(onFailureOnly = true)
class WholeGameProperties extends GameSuite {
  @Override
  protected GameState deal(Random random, Shuffle shuffle) {
    Rules rules =
        Anagrams.builder()
            .houseRule("min-word", String.valueOf(3 + random.nextInt(2)))
            .houseRule("steal", random.nextBoolean() ? "any" : "rearrange")
            .houseRule("merge", String.valueOf(1 + random.nextInt(4)))
            .build();
    Shuffle some = Shuffle.seeded(random.nextLong());
    int size = random.nextInt(30);
    return rules.deal(
        1 + random.nextInt(4), tiles -> shuffle.arrange(some.arrange(tiles).subList(0, size)));
  }
}
