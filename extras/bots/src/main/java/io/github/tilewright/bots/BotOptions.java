package io.github.tilewright.bots;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Rules;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a bot, an advisor or a solver knows, and how long it thinks. Immutable. */
public final class BotOptions {
  private static final BotOptions DEFAULTS =
      new BotOptions(null, new Budget(20_000, Duration.ofSeconds(1).toNanos()), 0);

  private final @Nullable Vocabulary vocabulary;
  private final Budget budget;
  private final long seed;

  private BotOptions(@Nullable Vocabulary vocabulary, Budget budget, long seed) {
    this.vocabulary = vocabulary;
    this.budget = budget;
    this.seed = seed;
  }

  /**
   * For each answer, 20,000 steps or one second, whichever ends first. The seed is 0. A bot has its
   * level's vocabulary, and an advisor or a solver has the full one.
   */
  public static BotOptions defaults() {
    return DEFAULTS;
  }

  /** Sets which words may be played or named. */
  public BotOptions withVocabulary(Vocabulary vocabulary) {
    return new BotOptions(requireNonNull(vocabulary), budget, seed);
  }

  /**
   * Limits each answer by time alone, in place of any earlier limit.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public BotOptions withTime(Duration time) {
    return new BotOptions(vocabulary, Budget.ofTime(time), seed);
  }

  /**
   * Limits each answer by steps alone, in place of any earlier limit, so that one seed always gives
   * one result. A step is a few microseconds of search. Levels that do not search take none.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public BotOptions withSteps(long steps) {
    return new BotOptions(vocabulary, Budget.ofSteps(steps), seed);
  }

  /** Sets the seed of the random choices: between equal moves, and among guesses at the bag. */
  public BotOptions withSeed(long seed) {
    return new BotOptions(vocabulary, budget, seed);
  }

  Settings settingsFor(Rules rules, Vocabulary usual) {
    return new Settings((vocabulary == null ? usual : vocabulary).wordsFor(rules), budget, seed);
  }
}
