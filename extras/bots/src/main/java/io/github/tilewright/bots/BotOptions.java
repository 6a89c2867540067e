package io.github.tilewright.bots;

import static java.util.Objects.requireNonNull;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Lexicon;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a bot, an advisor or a solver knows, and how long it thinks. Immutable. */
public final class BotOptions {
  private static final BotOptions DEFAULTS =
      new BotOptions(null, words -> words, new Budget(20_000, Duration.ofSeconds(1).toNanos()), 0);

  private final @Nullable Vocabulary vocabulary;
  private final UnaryOperator<Vocabulary> block;
  private final Budget budget;
  private final long seed;

  private BotOptions(
      @Nullable Vocabulary vocabulary, UnaryOperator<Vocabulary> block, Budget budget, long seed) {
    this.vocabulary = vocabulary;
    this.block = block;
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
    return new BotOptions(requireNonNull(vocabulary), block, budget, seed);
  }

  /**
   * {@linkplain Vocabulary#without Removes} the words of a block list from whichever vocabulary is
   * used. It replaces any earlier block list. Options derived from these reuse the filtered
   * vocabulary.
   */
  public BotOptions withBlockList(Lexicon blocked) {
    requireNonNull(blocked);
    Map<Vocabulary, Vocabulary> made = new ConcurrentHashMap<>();
    return new BotOptions(
        vocabulary,
        words -> made.computeIfAbsent(words, all -> all.without(blocked)),
        budget,
        seed);
  }

  /**
   * Limits each answer by time alone, in place of any earlier limit.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public BotOptions withTime(Duration time) {
    return new BotOptions(vocabulary, block, Budget.ofTime(time), seed);
  }

  /**
   * Limits each answer by steps alone, in place of any earlier limit, so that one seed always gives
   * one result. A step is one position searched: some microseconds in Inkwell and Take Two, and in
   * another game the time to play and score one move. The beginner and greedy levels use steps only
   * in Take Two.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public BotOptions withSteps(long steps) {
    return new BotOptions(vocabulary, block, Budget.ofSteps(steps), seed);
  }

  /** Sets the seed of the random choices: between equal moves, and among guesses at the bag. */
  public BotOptions withSeed(long seed) {
    return new BotOptions(vocabulary, block, budget, seed);
  }

  Settings settingsFor(Rules rules, Vocabulary usual) {
    Vocabulary words = block.apply(vocabulary == null ? usual : vocabulary);
    return new Settings(words.wordsFor(rules), budget, seed);
  }
}
