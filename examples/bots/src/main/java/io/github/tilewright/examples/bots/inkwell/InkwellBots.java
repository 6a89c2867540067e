package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** The opponents for Inkwell, by name. Each plays with any house rules and any number of seats. */
public final class InkwellBots {
  private InkwellBots() {}

  /** The bots' names, weakest first. */
  public static List<String> names() {
    return List.of("beginner", "greedy", "lookahead", "expert");
  }

  /**
   * A bot. With one seed and a budget in steps, it always answers a view with the same move.
   *
   * @param vocabulary the words it knows; give {@code beginner} the vocabulary of that name
   * @param budget what {@code expert} may spend on each move; the others need next to nothing
   * @throws IllegalArgumentException if no bot has the name
   */
  public static Bot named(String name, Vocabulary vocabulary, Budget budget, long seed) {
    return switch (name) {
      case "beginner" -> following(new Beginner(), vocabulary, seed);
      case "greedy" -> following(new Greedy(), vocabulary, seed);
      case "lookahead" -> following(new Lookahead(), vocabulary, seed);
      case "expert" -> new Expert(vocabulary, budget, seed);
      default ->
          throw new IllegalArgumentException("the Inkwell bots are " + String.join(", ", names()));
    };
  }

  private static Bot following(Strategy strategy, Vocabulary vocabulary, long seed) {
    return (view, seat) ->
        onTurn(view, seat)
            .map(
                table -> {
                  Random random = randomFor(table, seed);
                  Catalogue catalogue = new Catalogue(table.rules(), vocabulary);
                  Position position = Position.of(table, catalogue, random);
                  return strategy.pick(position, Plays.checked(position, table), random).toMove();
                });
  }

  /** The view as Inkwell's, if it is this seat's turn. */
  static Optional<InkwellView> onTurn(View view, Seat seat) {
    checkArgument(
        view instanceof InkwellView, "this bot plays inkwell, not %s", view.rules().game());
    return view.waitingOn().contains(seat) ? Optional.of((InkwellView) view) : Optional.empty();
  }

  /** Luck that depends on the seed and the table alone, so a resumed game goes on the same way. */
  static Random randomFor(InkwellView view, long seed) {
    String table = view.turn() + " " + view.inkwell() + view.rack(view.turn()) + view.page();
    return new Random(new SplittableRandom(seed).nextLong() + table.hashCode());
  }
}
