package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveDataTest {
  private static final View RACE = takeTwo("rule dump 3; hand 1 CAT?; hand 2 A").view();

  @ParameterizedTest
  @ValueSource(
      strings = {"ready", "lay 2,-3 CAT/?P", "call", "stuck 2", "dump ?", "keep 1,-2", "resign"})
  void aMoveReadsBackFromItsDataWithOrWithoutItsText(String text) {
    Move move = RACE.parseMove(ONE, text);

    assertThat(RACE.moveFromData(ONE, move.toData())).isEqualTo(move);
    assertThat(RACE.moveFromData(ONE, RACE.toData(move))).isEqualTo(move);
  }

  @Test
  void theHostSaysWhoMovesAndNumbersMayBeOfAnyKind() {
    assertThat(RACE.moveFromData(TWO, Map.of("type", "call", "seat", 1, "draws", 3.0)))
        .isEqualTo(TakeTwoMove.call(TWO, 3));
  }

  @Test
  void badDataHasTheFaultsOfText() {
    Object deep = "x";
    for (int i = 0; i < 100_000; i++) {
      deep = List.of(deep);
    }
    Map<String, ?> nested = Map.of("type", "call", "draws", deep);

    assertUnreadable(() -> RACE.moveFromData(ONE, Map.of("draws", 1)), "expected a move");
    assertUnreadable(
        () -> RACE.moveFromData(ONE, Map.of("type", "call", "draws", 1.5)),
        "column 6: expected the number of draws, not \"1.5\"");
    assertUnreadable(
        () -> RACE.moveFromData(ONE, Map.of("type", "keep", "cell", Map.of("row", 1))),
        "expected a cell as ROW,COL");
    assertUnreadable(() -> RACE.moveFromData(ONE, nested), "nested too deeply");
  }

  @Test
  void noDataIsARuling() {
    for (Ruling ruling : List.of(Ruling.abort(), Ruling.forfeit(TWO, "time"))) {
      assertUnreadable(() -> RACE.moveFromData(ONE, ruling.toData()), "not \"ruling\"");
      assertUnreadable(() -> RACE.moveFromData(ONE, RACE.toData(ruling)), "not \"host\"");
    }
  }

  @Test
  void aRecordClassHasItsNameAsItsType() {
    record SwapTiles(Seat seat) implements Move {}
    Move lambda = () -> ONE;

    assertThat(new SwapTiles(ONE).toData()).isEqualTo(Map.of("type", "swap-tiles", "seat", 1));
    assertThat(lambda.toData()).containsEntry("type", "other");
  }

  @Test
  void aDetailMayBeNestedFourDeep() {
    Object four = List.of(Map.of("text", List.of(Map.of("text", 3))));

    assertThat(RACE.moveFromData(ONE, Map.of("type", "call", "draws", four)))
        .isEqualTo(TakeTwoMove.call(ONE, 3));
    assertUnreadable(
        () -> RACE.moveFromData(ONE, Map.of("type", "call", "draws", List.of(four))),
        "column 5: the data is nested too deeply");
  }
}
