package io.github.tilewright.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.core.testing.Coverage;
import io.github.tilewright.scoring.Score;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.StatisticsReport;

/** Under any bonuses a score adds up, and the highest totals win. */
@PropertyDefaults(tries = 80, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
class BonusProperties {
  @Property(seed = "1")
  void scoresAddUpAndTheHighestWin(@ForAll long seed) {
    Random random = new Random(seed);
    Rules.Builder builder =
        random.nextBoolean() ? Inkwell.builder().inkwellSize(3) : TakeTwo.builder().keepBest(true);
    Rules plain = builder.build();
    List<Bonus> bonuses =
        Stream.generate(() -> anyBonus(random)).limit(1 + random.nextInt(3)).toList();
    bonuses.forEach(bonus -> builder.bonus("b" + bonuses.indexOf(bonus), bonus));
    int players = 2 + random.nextInt(3);
    Shuffle shuffle = tiles -> Shuffle.seeded(seed).arrange(tiles).subList(0, 24);
    GameState game = builder.build().deal(players, shuffle);
    GameState without = plain.deal(players, shuffle);

    List<Event> events = List.of();
    while (!game.isOver()) {
      Move move = anyMove(game.view(), random);
      events = game.attempt(move).events();
      game = game.play(move);
      without = without.play(move);
    }

    Map<Seat, Integer> totals = new TreeMap<>();
    for (Seat seat : game.seats()) {
      Score score = game.score(seat);
      View bare = without.view();
      int extra = bonuses.stream().mapToInt(bonus -> sum(bonus.itemise(bare, seat))).sum();
      assertThat(score.total())
          .isEqualTo(bare.score(seat).total() + extra)
          .isEqualTo(score.lines().stream().mapToInt(line -> sum(line.items())).sum());
      if (!bare.hasResigned(seat)) {
        totals.put(seat, score.total());
      }
    }
    totals.values().retainAll(Set.of(Collections.max(totals.values())));
    assertThat(game.winners()).containsExactlyElementsOf(totals.keySet());
    assertThat(((Event.GameEnded) events.get(events.size() - 1)).winners())
        .isEqualTo(game.winners());
    boolean changed = !game.winners().equals(without.winners());
    Coverage.sometimes("they change who wins Inkwell", changed && plain instanceof Inkwell);
    Coverage.sometimes("they change who wins Take Two", changed && plain instanceof TakeTwo);
    Coverage.sometimes("somebody resigns", game.snapshot().contains("resigned"));
  }

  private static int sum(List<Score.Item> items) {
    return items.stream().mapToInt(Score.Item::points).sum();
  }

  private static Bonus anyBonus(Random random) {
    List<Score.Item> items =
        List.of(new Score.Item("a", random.nextInt(61) - 30), new Score.Item("b", 1));
    return switch (random.nextInt(3)) {
      case 0 -> (view, seat) -> seat.number() == 2 ? items : List.of();
      case 1 -> (view, seat) -> view.winners().contains(seat) ? items : List.of();
      default -> (view, seat) -> view.score(seat).total() % 2 == 0 ? items : List.of();
    };
  }

  private static Move anyMove(View view, Random random) {
    Seat seat = view.waitingOn().get(random.nextInt(view.waitingOn().size()));
    if (random.nextInt(40) == 0) {
      return Move.resign(seat);
    } else if (view instanceof TakeTwoView race) {
      return race.phase() == Phase.DEALT ? TakeTwoMove.ready(seat) : TakeTwoMove.stuck(seat);
    }
    List<? extends Move> moves = view.movesFor(seat);
    return moves.get(random.nextInt(moves.size()));
  }
}
