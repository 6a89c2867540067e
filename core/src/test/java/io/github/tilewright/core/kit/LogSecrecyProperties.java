package io.github.tilewright.core.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.testing.Coverage;
import io.github.tilewright.core.testing.Games;
import io.github.tilewright.core.testing.Logs;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The one channel for a leak that the test kit cannot watch, since it knows no logger. */
@StatisticsReport(onFailureOnly = true)
class LogSecrecyProperties {
  private static final List<String> INKWELL =
      List.of("take A", "take E", "take R", "take T", "write RATE", "steal RATE WATER", "pass");
  private static final List<String> TAKE_TWO =
      List.of("ready", "stuck", "stuck", "call", "lay RATE", "lay E", "keep 0,0");

  @Property(seed = "1", tries = 40, edgeCases = EdgeCasesMode.NONE)
  void noLogLineDependsOnTheOrderOfTheUndrawnTiles(@ForAll boolean inkwell, @ForAll Random random) {
    Rules rules = Rules.builder(inkwell ? "inkwell" : "take-two").build();
    List<Tile> order = new ArrayList<>(rules.tiles().tiles());
    order.removeIf(Tile::isBlank);
    Collections.shuffle(order, random);
    GameState start = rules.deal(2, Shuffle.exactly(order));
    List<String> moves = new ArrayList<>();
    while (moves.size() < 30) {
      List<String> texts = inkwell ? INKWELL : TAKE_TWO;
      moves.add(1 + random.nextInt(2) + " " + texts.get(random.nextInt(texts.size())));
    }
    int undrawn = ((AbstractView<?, ?>) play(start, moves).view()).unseenTiles().size();
    Collections.shuffle(order.subList(order.size() - undrawn, order.size()), random);
    GameState twin = rules.deal(2, Shuffle.exactly(order));

    List<String> log = Logs.during(() -> play(start, moves));
    assertThat(twin).isNotEqualTo(start);
    assertThat(log).hasSameSizeAs(moves).isEqualTo(Logs.during(() -> play(twin, moves)));
    Coverage.sometimes("Inkwell draws", inkwell && undrawn < start.view().bagSize());
    Coverage.sometimes("Take Two draws", !inkwell && undrawn < start.view().bagSize());
    Coverage.sometimes("a refusal", log.toString().contains("refused"));
  }

  private static GameState play(GameState start, List<String> moves) {
    GameState state = start;
    for (String move : moves) {
      state = Games.attempt(state, move).state();
    }
    return state;
  }
}
