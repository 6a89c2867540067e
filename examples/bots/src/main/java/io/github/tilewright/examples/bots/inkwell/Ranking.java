package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Supplier;

/**
 * The expert's opinion of the plays open to the player on turn.
 *
 * @param plays best first, without those that only respell another
 * @param finalLead what the first play leads to, if the ending was solved
 */
record Ranking(Position position, List<Play> plays, OptionalInt finalLead) {
  /** How much of the budget may go on an ending; the rest is for a guess if that fails. */
  private static final double ENDING_SHARE = 0.8;

  /** Thinks about a game that is not over. */
  static Ranking of(InkwellView view, Vocabulary vocabulary, Budget budget, long seed) {
    Budget.Meter meter = budget.start();
    Random random = InkwellBots.randomFor(view, seed);
    Catalogue catalogue = new Catalogue(view.rules(), vocabulary);
    Supplier<Position> guesses = () -> Position.of(view, catalogue, random);
    Position position = guesses.get();
    List<Play> all = Plays.checked(position, view);
    List<Play> plays = Plays.best(position, all, all.size(), position::gain);
    if (position.bagSize() == 0 && position.inkwell().isEmpty()) {
      Optional<Ranking> solved = Ending.solve(position, plays, meter, ENDING_SHARE);
      if (solved.isPresent()) {
        return solved.get();
      }
    }
    return new Ranking(position, Race.rank(guesses, plays, meter), OptionalInt.empty());
  }
}
