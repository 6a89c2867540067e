package io.github.tilewright.examples.cli.options;

import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.cli.terminal.Failure;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Sets house rules. */
public final class RuleOptions {
  @Option(
      names = "--rule",
      paramLabel = "NAME=VALUE",
      order = 40,
      description = "A house rule, such as min-word=4. Repeat it for more.")
  Map<String, String> rules = new LinkedHashMap<>();

  public boolean isUsed() {
    return !rules.isEmpty();
  }

  public Rules.Builder applyTo(Rules.Builder game) {
    rules.forEach((name, value) -> Failure.checked(() -> game.houseRule(name, value)));
    return game;
  }
}
