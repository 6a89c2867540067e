package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.bots.internal.inkwell.InkwellBot;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.Optional;

/**
 * The strongest bot. It searches several turns ahead on guesses at the order of the bag, and once
 * nothing is left to take it tries to solve the game. {@link #decide} says whether it did.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Bots}.
 */
@Deprecated
public final class Expert implements Bot {
  private final Settings settings;
  private final InkwellBot bot;

  /** An expert that spends a budget on each move. */
  public Expert(Vocabulary vocabulary, Budget budget, long seed) {
    settings = new Settings(vocabulary.known(), budget.limits(), seed);
    bot = new InkwellBot(Skill.EXPERT, settings);
  }

  @Override
  public Optional<Move> choose(View view, Seat seat) {
    return bot.choose(view, seat, settings.budget());
  }

  /**
   * What the player on turn should do.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Decision decide(InkwellView view) {
    Suggestion best = InkwellAdvice.expertsMove(view, settings);
    return new Decision((InkwellMove) best.move(), best.finalLead());
  }
}
