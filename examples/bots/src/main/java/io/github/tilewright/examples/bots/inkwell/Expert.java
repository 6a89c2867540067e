package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Supplier;

/**
 * The strongest bot. It searches several turns ahead on guesses at the order of the bag, and once
 * nothing is left to take it tries to solve the game. {@link #decide} says whether it did.
 */
public final class Expert implements Bot {
  /** How much of the budget may go on an ending; the rest is for a guess if that fails. */
  private static final double ENDING_SHARE = 0.75;

  private final Vocabulary vocabulary;
  private final Budget budget;
  private final long seed;

  /** An expert that spends a budget on each move. */
  public Expert(Vocabulary vocabulary, Budget budget, long seed) {
    this.vocabulary = vocabulary;
    this.budget = requireNonNull(budget);
    this.seed = seed;
    // The first search of a list builds its index, which should not come out of a move's time.
    WordList words = vocabulary.words();
    words.anagramsOf(Letters.of(words.alphabet(), List.of()));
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
    Budget.Meter meter = budget.start();
    Random random = InkwellBots.randomFor(view, seed);
    Catalogue catalogue = new Catalogue(view.rules(), vocabulary);
    Supplier<Position> guesses = () -> Position.of(view, catalogue, random);
    Position position = guesses.get();
    List<Play> plays = Plays.checked(position, view);
    if (position.bagSize() == 0 && position.inkwell().isEmpty()) {
      Optional<Decision> solved = Ending.solve(position, plays, meter, ENDING_SHARE);
      if (solved.isPresent()) {
        return solved.get();
      }
    }
    return new Decision(Race.rank(guesses, plays, meter).get(0).toMove(), OptionalInt.empty());
  }
}
