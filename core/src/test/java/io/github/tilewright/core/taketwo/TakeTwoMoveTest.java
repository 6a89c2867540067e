package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Moves as text, and back. */
class TakeTwoMoveTest {
  private static final TakeTwoView VIEW = takeTwo("hand 1 CAT").view();

  static Stream<Arguments> moves() {
    return Stream.of(
        Arguments.of("ready", "READY", TakeTwoMove.ready(ONE)),
        Arguments.of("lay -", "lay 3,3 ../.", TakeTwoMove.lay(ONE, Crossword.empty())),
        Arguments.of(
            "lay 0,0 AT/.?O", "Lay  at./.?o", TakeTwoMove.lay(ONE, Crossword.parse("AT/.?O"))),
        Arguments.of("call", "Call ", TakeTwoMove.call(ONE)),
        Arguments.of("call 3", "call\t03", TakeTwoMove.call(ONE, 3)),
        Arguments.of("stuck", "STUCK", TakeTwoMove.stuck(ONE)),
        Arguments.of("stuck 0", "stuck  0", TakeTwoMove.stuck(ONE, 0)),
        Arguments.of(
            "keep -1,10000", "keep -01,10000", TakeTwoMove.keep(ONE, new Cell(-1, 10_000))),
        Arguments.of("resign", "Resign", Move.resign(ONE)));
  }

  @ParameterizedTest
  @MethodSource("moves")
  void isWrittenOneWayAndReadInMany(String written, String typed, Move move) {
    assertThat(VIEW.formatMove(move)).isEqualTo(written);
    assertThat(VIEW.parseMove(ONE, written)).isEqualTo(move);
    assertThat(VIEW.parseMove(ONE, typed)).isEqualTo(move);
  }

  @Test
  void printsAsALineOfARecord() {
    assertThat(TakeTwoMove.call(TWO, 3)).hasToString("2 call 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pass | column 1: expected ready, lay, call, stuck, keep or resign, not "pass"
          lay | column 4: expected a grid, but the line ends
          lay 1,1 C4T | column 9: "4" is not a letter of this alphabet
          lay 0,9999 CAT | column 5: the cell 0,10001 is beyond the limit of ±10000
          lay -10001,0 /CAT | column 5: the cell -10001,0 is beyond the limit of ±10000
          call now | column 6: expected the number of draws, not "now"
          stuck 1 2 | column 9: expected the line to end, not "2"
          keep | column 5: expected a cell, but the line ends
          keep 1 2 | column 6: expected a cell as ROW,COL, not "1"
          keep 10001,0 | column 6: the cell 10001,0 is beyond the limit of ±10000
          """)
  void badTextSaysWhereAndWhy(String text, String message) {
    assertUnreadable(() -> VIEW.parseMove(ONE, text), "line 1, " + message);
  }

  @Test
  void aMoveThatCouldNotBeReadBackIsNotWritten() {
    for (Move move :
        List.of(
            TakeTwoMove.lay(ONE, Crossword.parse("0,10000 AT")),
            TakeTwoMove.lay(ONE, Crossword.parse("Ñ", TileSet.named("spanish").alphabet())),
            TakeTwoMove.keep(ONE, new Cell(10_001, 0)),
            InkwellMove.pass(ONE))) {
      assertThatIllegalArgumentException().isThrownBy(() -> VIEW.formatMove(move));
    }
  }
}
