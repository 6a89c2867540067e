package io.github.tilewright.examples.cli.options;

import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.examples.cli.terminal.Failure;
import java.util.HashMap;
import java.util.Map;

/** Makes the bots and solvers for one set of rules. They share vocabularies, made when needed. */
@SuppressWarnings("deprecation")
public final class Thinking {
  private static final String BEGINNER = "beginner";

  private final Rules rules;
  private final String vocabulary;
  private final Budget budget;
  private final Map<String, Vocabulary> made = new HashMap<>();

  Thinking(Rules rules, String vocabulary, Budget budget) {
    this.rules = rules;
    this.vocabulary = vocabulary;
    this.budget = budget;
  }

  public Budget budget() {
    return budget;
  }

  public Vocabulary vocabulary() {
    return vocabulary(vocabulary);
  }

  private Vocabulary vocabulary(String name) {
    return made.computeIfAbsent(name, key -> Failure.checked(() -> Vocabulary.named(key, rules)));
  }

  /** A bot. All but the beginner know the same words. */
  public Bot bot(String name, long seed) {
    Vocabulary known = vocabulary(name.equals(BEGINNER) ? BEGINNER : vocabulary);
    return Game.of(rules).bot(name, known, budget, seed);
  }
}
