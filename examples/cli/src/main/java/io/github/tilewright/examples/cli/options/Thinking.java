package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.options.Failure;
import java.util.List;

/** Makes bots, advisors and solvers, with the words, time and seed that the options gave. */
public record Thinking(BotOptions options) {
  /** The level that a bot's name stands for, as it was typed. */
  public static Level level(String typed) {
    List<Level> levels = List.of(Level.values());
    return levels.stream()
        .filter(level -> Ascii.equalsIgnoreCase(level.toString(), typed.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.wrongCall(
                    "no bot is named \"" + typed + "\"; there are " + Prose.list(levels)));
  }

  /** A bot. All but the beginner know the same words. */
  public Bot bot(Rules rules, Level level, long seed) {
    BotOptions own =
        level == Level.BEGINNER ? options.withVocabulary(Vocabulary.BEGINNER) : options;
    return Failure.checked(() -> Bots.of(rules, level, own.withSeed(seed)));
  }

  public Advisor advisor(Rules rules) {
    return Failure.checked(() -> Advisor.of(rules, options));
  }
}
