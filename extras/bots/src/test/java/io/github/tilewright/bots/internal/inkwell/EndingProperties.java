package io.github.tilewright.bots.internal.inkwell;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class EndingProperties {
  @Property(tries = 150, seed = "2")
  void aSolvedEndingAgreesWithPlainMinimax(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int players) {
    Random random = new Random(seed);
    Inkwell rules = Games.houseRules(random);
    InkwellState game = Games.shortDeal(rules, players, 24, seed);
    while (!game.view().isOver() && !isSmallEnding(game.view())) {
      game = Games.playAtRandom(game, random);
    }
    String kind = game.view().isOver() ? "over" : check(game);
    Statistics.collect(kind);
    Statistics.coverage(
        coverage -> {
          coverage.check("greed loses").count(n -> n >= 10);
          coverage.check("greed will do").count(n -> n >= 30);
        });
  }

  private static boolean isSmallEnding(InkwellView view) {
    return view.bagSize() == 0
        && Position.inkwellOf(view).isEmpty()
        && view.seats().stream().mapToInt(seat -> view.rack(seat).size()).sum() <= 9;
  }

  private static String check(InkwellState game) {
    Seat seat = game.turn();
    Map<InkwellState, Integer> seen = new HashMap<>();
    int best = minimax(game, seat, seen);
    Advisor advisor = Advisor.of(game.rules(), Games.steps(1_000_000));
    Hint decision = advisor.hints(game.view(), seat).get(0);
    assertThat(decision.finalLead()).hasValue(best);
    assertThat(minimax(game.play(decision.move()), seat, seen)).isEqualTo(best);
    Move greedy = Games.choice(Level.GREEDY, game);
    int loss = best - minimax(game.play(greedy), seat, seen);
    assertThat(decision.value() - advisor.evaluate(game.view(), greedy).value()).isEqualTo(loss);
    return loss > 0 ? "greed loses" : "greed will do";
  }

  /** Every legal move of the real game, with no pruning. */
  private static int minimax(InkwellState game, Seat seat, Map<InkwellState, Integer> seen) {
    if (game.view().isOver()) {
      return Games.lead(game.view(), seat);
    }
    if (!seen.containsKey(game)) {
      IntStream leads =
          game.legalMoves().stream().mapToInt(move -> minimax(game.play(move), seat, seen));
      seen.put(game, (game.turn().equals(seat) ? leads.max() : leads.min()).orElseThrow());
    }
    return seen.get(game);
  }
}
