package io.github.tilewright.examples.web.games;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Opponents;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The library's bots, slowed to a person's pace. */
public class HouseBots implements Opponents {
  private static final BotOptions THOUGHT = BotOptions.defaults().withTime(Duration.ofMillis(300));
  private static final Duration BEAT = Duration.ofMillis(800);

  @Override
  public List<String> levels(String game) {
    Rules rules = Adapters.usualRules(game).build();
    return Adapters.of(rules).hasBots(rules)
        ? Stream.of(Level.values()).map(Level::toString).toList()
        : List.of();
  }

  /** The second level keeps to words that people know, to be a step between the first and third. */
  @Override
  public Bot create(Rules rules, String name) {
    Level level = Level.valueOf(name.toUpperCase(Locale.ROOT));
    return Bots.of(
        rules, level, level == Level.GREEDY ? THOUGHT.withVocabulary(Vocabulary.COMMON) : THOUGHT);
  }

  @Override
  public Duration pause(String level, Moment now, Move move) {
    return Adapters.of(now.view().rules()).pause(level, now, move).orElse(BEAT);
  }
}
