package io.github.tilewright.bots;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.time.Duration;
import java.util.Optional;

/**
 * Makes opponents for Inkwell, Take Two and any game that {@linkplain View#listsMoves lists its
 * moves}. Each plays with any number of seats, house rules and plug-ins.
 */
public final class Bots {
  private Bots() {}

  /** A bot for one seat of one game, with the {@linkplain BotOptions#defaults default} options. */
  public static Bot of(Rules rules, Level level) {
    return of(rules, level, BotOptions.defaults());
  }

  /**
   * A bot for one seat of one game. The first for a lexicon takes a moment to index the words, so
   * that no move has to.
   *
   * @throws IllegalArgumentException if the vocabulary needs a lexicon that can be searched, or is
   *     in another alphabet than the tiles
   */
  public static Bot of(Rules rules, Level level, BotOptions options) {
    Settings settings = options.settingsFor(rules, level.vocabulary);
    return new BudgetedBot(
        GameSupport.of(rules).players().apply(level.skill, settings), settings.budget());
  }

  private record BudgetedBot(Player player, Budget budget) implements Bot {
    @Override
    public Optional<Move> choose(View view, Seat seat) {
      return player.choose(view, seat, budget);
    }

    @Override
    public Optional<Move> choose(View view, Seat seat, Duration timeLeft) {
      return player.choose(view, seat, budget.within(Budget.ofClock(timeLeft)));
    }
  }
}
