package io.github.tilewright.examples.web.games;

import com.google.common.collect.Comparators;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Opponents;
import io.github.tilewright.examples.web.table.Player;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The library's bots, slowed to a person's pace. */
public class HouseBots implements Opponents {
  private final BotOptions options;
  private final BotOptions fullWords;
  private final BotOptions commonWords;

  public HouseBots() {
    this(BotOptions.defaults());
  }

  public HouseBots(BotOptions options) {
    this.options = options;
    this.fullWords = options.withTime(Duration.ofMillis(300));
    this.commonWords = fullWords.withVocabulary(Vocabulary.COMMON);
  }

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
    Level level = level(name);
    return Bots.of(rules, level, level == Level.GREEDY ? commonWords : fullWords);
  }

  @Override
  public BotOptions adviceOptions() {
    return options;
  }

  /** A bot hurries once no person is racing it. */
  @Override
  public Duration pause(String level, Moment now, Move move, Duration timeLeft) {
    Duration pace = level(level).pace(now.viewFor(move.seat()), move, timeLeft);
    boolean raced =
        now.people().stream().map(Player::seat).anyMatch(now.view().waitingOn()::contains);
    return raced ? pace : Comparators.min(pace, Duration.ofSeconds(1));
  }

  private static Level level(String name) {
    return Level.valueOf(name.toUpperCase(Locale.ROOT));
  }
}
