package io.github.tilewright.examples.cli.options;

import io.github.tilewright.core.Game;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.options.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Sets house rules. */
public final class RuleOptions {
  @Option(
      names = "--rule",
      paramLabel = "NAME=VALUE",
      order = 40,
      description = "A house rule, such as min-word=4; they are listed below. Repeat it for more.")
  Map<String, String> rules = new LinkedHashMap<>();

  /** The help on {@code --rule}, from what the games say of their own house rules. */
  public static String describe(List<Game> games) {
    return describe(games, game -> Map.of());
  }

  /** The same, for a command that has some defaults of its own. */
  public static String describe(List<Game> games, Function<Game, Map<String, String>> defaults) {
    StringBuilder text = new StringBuilder();
    for (Game game : games) {
      if (!game.houseRules().isEmpty()) {
        text.append(
            "\nHouse rules of " + game.title() + " (" + game.name() + "), with their defaults:\n");
      }
      for (HouseRule rule : game.houseRules()) {
        String value = defaults.apply(game).getOrDefault(rule.name(), rule.defaultValue());
        String label = "  " + Prose.padEnd(rule.name() + "=" + value + " ", 20);
        text.append(
            Prose.paragraph(
                label, rule.description() + " It can be " + rule.describeValues() + "."));
        text.append('\n');
      }
    }
    return text.toString();
  }

  public boolean isUsed() {
    return !rules.isEmpty();
  }

  public Rules.Builder applyTo(Rules.Builder game) {
    rules.forEach((name, value) -> Failure.checked(() -> game.houseRule(name, value)));
    return game;
  }
}
