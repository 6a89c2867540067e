package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameRecordTest {
  private static final InkwellState START = inkwell("inkwell S E; rack 1 CAT");
  private static final List<Move> MOVES =
      List.of(
          InkwellMove.write(ONE, "CAT"), InkwellMove.take(TWO, "S"), InkwellMove.take(ONE, "E"));
  private static final GameRecord<InkwellState> RECORD =
      GameRecord.of(START)
          .withName(TWO, "Bo")
          .play(MOVES.get(0))
          .play(MOVES.get(1))
          .play(MOVES.get(2));

  @Test
  void remembersItsStartAndEveryMove() {
    assertThat(RECORD.start()).isEqualTo(START);
    assertThat(RECORD.size()).isEqualTo(3);
    assertThat(RECORD.moves()).isEqualTo(MOVES);
    assertThat(RECORD.state()).isEqualTo(played(START, "1 write cat; 2 take s; 1 take e"));
    assertThat(RECORD).hasToString("inkwell after 3 moves");
  }

  @Test
  void undoesToAnyMoveAndKeepsItsNames() {
    assertThat(RECORD.undo().moves()).isEqualTo(MOVES.subList(0, 2));
    assertThat(RECORD.undo().play(MOVES.get(2))).isEqualTo(RECORD);
    assertThat(RECORD.upTo(3)).isEqualTo(RECORD);
    assertThat(RECORD.upTo(1).undo()).isEqualTo(GameRecord.of(START).withName(TWO, "Bo"));
    assertThatIllegalStateException().isThrownBy(RECORD.upTo(0)::undo);
    for (int beyond : new int[] {-1, 4}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RECORD.upTo(beyond))
          .withMessage("the record has 3 moves, so it cannot go to move " + beyond);
    }
  }

  @Test
  void branchesLeaveEachOtherAlone() {
    GameRecord<InkwellState> steal = RECORD.play(InkwellMove.steal(TWO, 0, "cats"));
    GameRecord<InkwellState> resign = RECORD.play(Move.resign(TWO));

    assertThat(steal.toText()).isEqualTo(RECORD.toText() + "2 steal CAT CATS\n");
    assertThat(resign.toText()).isEqualTo(RECORD.toText() + "2 resign\n");
    assertThat(steal.undo()).isEqualTo(resign.undo());
  }

  @Test
  void aRefusedMoveIsNotRecorded() {
    Outcome<GameRecord<InkwellState>> outcome =
        RECORD.attempt(InkwellMove.write(TWO, "x\n1 resign"));

    assertThat(codes(outcome)).containsExactly("not-letters");
    assertThat(outcome.state()).isSameAs(RECORD);
    assertThat(story(RECORD.attempt(Move.resign(ONE)))).isEqualTo("Seat 1 resigned. Seat 2 won");
  }

  @Test
  void aRecordWithNoMovesIsASnapshot() {
    assertThat(GameRecord.of(START).toText()).isEqualTo(START.snapshot());
  }

  @Test
  void noNameCanBreakARecord() {
    GameRecord<InkwellState> named = RECORD.withName(ONE, " # Zoë\n1 resign\u001b ");

    assertThat(named.names())
        .containsExactly(entry(ONE, "# Zoë 1 resign<U+001B>"), entry(TWO, "Bo"));
    assertThat(READER.parse(named.toText()).orElseThrow()).isEqualTo(named);
    assertThat(List.of(RECORD.nameOf(ONE), RECORD.nameOf(TWO))).containsExactly("Seat 1", "Bo");
    assertThat(RECORD.withName(ONE, "x".repeat(200)).nameOf(ONE)).hasSize(200);
    assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withName(ONE, "x".repeat(201)));
    assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withName(ONE, " "));
    assertThatIllegalArgumentException().isThrownBy(() -> RECORD.withName(THREE, "Cy"));
  }

  @Test
  void narrowsToItsOwnGameOnly() {
    assertThat(RECORD.as(GameState.class).as(InkwellState.class)).isEqualTo(RECORD);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RECORD.as(TakeTwoState.class))
        .withMessage("this is a record of inkwell");
  }

  @Test
  void aVeryLongRecordNeedsNoDeepStack() {
    GameRecord<GameState> record =
        READER.parse(takeTwoText("hand 1") + "1 stuck\n".repeat(20_000)).orElseThrow();
    assertThat(record.undo().play(TakeTwoMove.stuck(ONE))).isEqualTo(record);
  }

  @Test
  void twoWaysToOnePositionAreDifferentRecords() {
    String start = inkwellText("inkwell E S T");
    GameRecord<GameState> one = READER.parse(start + "1 take E\n2 take S\n1 take T").orElseThrow();
    GameRecord<GameState> other =
        READER.parse(start + "1 take T\n2 take S\n1 take E").orElseThrow();

    assertThat(one.state()).isEqualTo(other.state());
    assertThat(one).isNotEqualTo(other);
  }
}
