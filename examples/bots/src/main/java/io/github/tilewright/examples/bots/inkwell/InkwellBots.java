package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.inkwell.InkwellBot;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Locale;

/**
 * The opponents for Inkwell, by name. Each plays with any house rules and any number of seats.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Bots}.
 */
@Deprecated
public final class InkwellBots {
  private InkwellBots() {}

  /** The bots' names, weakest first. */
  public static List<String> names() {
    return List.of("beginner", "greedy", "lookahead", "expert");
  }

  /**
   * A bot. With one seed and a budget in steps, it always answers a view with the same move.
   *
   * @param vocabulary the words it knows; give {@code beginner} the vocabulary of that name
   * @param budget for each move; only {@code expert} counts steps
   * @throws IllegalArgumentException if no bot has the name
   */
  public static Bot named(String name, Vocabulary vocabulary, Budget budget, long seed) {
    checkArgument(names().contains(name), "the Inkwell bots are %s", String.join(", ", names()));
    if (name.equals("expert")) {
      return new Expert(vocabulary, budget, seed);
    }
    Skill skill = Skill.valueOf(name.toUpperCase(Locale.ROOT));
    InkwellBot bot = new InkwellBot(skill, new Settings(vocabulary.known(), budget.limits(), seed));
    return (view, seat) -> bot.choose(view, seat, budget.limits());
  }
}
