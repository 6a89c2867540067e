package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import io.github.tilewright.examples.bots.inkwell.InkwellBots;
import io.github.tilewright.examples.bots.taketwo.TakeTwoBots;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The bots of the bots module, slowed to a person's pace. */
public class HouseBots implements Opponents {
  private static final Budget THOUGHT = Budget.time(Duration.ofMillis(300));
  private static final Duration BEAT = Duration.ofMillis(800);
  private static final Map<String, String> VOCABULARY =
      Map.of("beginner", "beginner", "greedy", "common");

  /** In a race, speed is most of a level. */
  private static final Map<String, Integer> SECONDS_PER_TILE =
      Map.of("beginner", 10, "greedy", 7, "lookahead", 5, "expert", 3);

  private static final int MOST_TILES_TIMED = 4;

  /** One seed serves all, since no two games have the same tiles. */
  private static final long SEED = 1;

  @Override
  public List<String> levels(String game) {
    return game.equals("inkwell") ? InkwellBots.names() : TakeTwoBots.names();
  }

  @Override
  public Bot create(Rules rules, String level) {
    Vocabulary words = Vocabularies.named(VOCABULARY.getOrDefault(level, "full"), rules);
    return rules.game().equals("inkwell")
        ? InkwellBots.named(level, words, THOUGHT, SEED)
        : TakeTwoBots.named(level, words, THOUGHT, SEED);
  }

  @Override
  public Duration pause(String level, Moment now, Move move) {
    boolean racing =
        now.players().stream()
            .anyMatch(player -> !player.isBot() && now.view().waitingOn().contains(player.seat()));
    if (racing && move instanceof TakeTwoMove.Lay && now.view() instanceof TakeTwoView view) {
      int tiles = Math.min(MOST_TILES_TIMED, 1 + view.unplaced(move.seat()).size());
      return Duration.ofSeconds(SECONDS_PER_TILE.getOrDefault(level, 5)).multipliedBy(tiles);
    }
    return BEAT;
  }
}
