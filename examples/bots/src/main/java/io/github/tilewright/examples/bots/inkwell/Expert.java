package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.Optional;

/**
 * The strongest bot. It searches several turns ahead on guesses at the order of the bag, and once
 * nothing is left to take it tries to solve the game. {@link #decide} says whether it did.
 */
public final class Expert implements Bot {
  private final Vocabulary vocabulary;
  private final Budget budget;
  private final long seed;

  /** An expert that spends a budget on each move. */
  public Expert(Vocabulary vocabulary, Budget budget, long seed) {
    this.vocabulary = vocabulary;
    this.budget = requireNonNull(budget);
    this.seed = seed;
    vocabulary.buildIndexes(); // Or that would come out of some move's time.
  }

  @Override
  public Optional<Move> choose(View view, Seat seat) {
    return InkwellBots.onTurn(view, seat).map(table -> decide(table).move());
  }

  /**
   * What the player on turn should do.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Decision decide(InkwellView view) {
    checkArgument(!view.isOver(), "the game is over");
    Ranking ranking = Ranking.of(view, vocabulary, budget, seed);
    return new Decision(ranking.plays().get(0).toMove(), ranking.finalLead());
  }
}
