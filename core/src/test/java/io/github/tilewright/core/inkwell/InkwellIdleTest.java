package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.inkwell;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InkwellIdleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell S E; rack 1 RATE             | take E
          rule pass free; inkwell S E          | pass
          inkwell; rack 1 W; word 2 RATE       | steal RATE WATER
          inkwell; rack 2 W; word 2 RATE       | pass
          """)
  void theSeatOnTurnIsDueAndPassesOrElseMakesTheFirstLegalMove(String position, String move) {
    InkwellView view = inkwell(position).view();

    assertThat(view.dueSeats()).containsExactly(ONE);
    assertThat(view.idleMoveFor(ONE).map(view::formatMove)).hasValue(move);
    assertThat(view.idleMoveFor(TWO)).isEmpty();
  }
}
