package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.examples.bots.inkwell.InkwellBots;
import io.github.tilewright.examples.bots.taketwo.TakeTwoBots;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Failure;
import java.util.List;

/** The two games, as {@code --game} names them. */
@SuppressWarnings("deprecation")
public enum Game {
  INKWELL,
  TAKE_TWO;

  public static Game of(Rules rules) {
    return rules instanceof Inkwell ? INKWELL : TAKE_TWO;
  }

  public Rules.Builder builder() {
    return this == INKWELL ? Inkwell.builder() : TakeTwo.builder();
  }

  public List<String> botNames() {
    return this == INKWELL ? InkwellBots.names() : TakeTwoBots.names();
  }

  /** A bot's name as it was typed, checked and in lower case. */
  public String botName(String typed) {
    String name = Ascii.toLowerCase(typed.strip());
    Failure.require(
        botNames().contains(name),
        "no bot is named \"" + typed + "\"; there are " + Prose.list(botNames()));
    return name;
  }

  Bot bot(String name, Vocabulary vocabulary, Budget budget, long seed) {
    return this == INKWELL
        ? InkwellBots.named(name, vocabulary, budget, seed)
        : TakeTwoBots.named(name, vocabulary, budget, seed);
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
