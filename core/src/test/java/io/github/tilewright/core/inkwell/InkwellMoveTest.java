package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.inkwell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Moves as text, and back. */
class InkwellMoveTest {
  private static final InkwellView VIEW =
      inkwell("inkwell E E; word 1 CAT; word 1 RATE; word 2 RATE").view();

  static Stream<Arguments> moves() {
    return Stream.of(
        Arguments.of("take E", " TAKE\te/1 ", InkwellMove.take(ONE, "E")),
        Arguments.of("take E/2", "take [é]/2", InkwellMove.take(ONE, "E", 2)),
        Arguments.of("write CAFE", "Write café", InkwellMove.write(ONE, "CAFE")),
        Arguments.of("steal CAT CATS", "steal cat/1 cats", InkwellMove.steal(ONE, 0, "CATS")),
        Arguments.of(
            "steal RATE/2 WATER", "steal rate/2 water", InkwellMove.steal(ONE, 2, "WATER")),
        Arguments.of("pass", "PASS", InkwellMove.pass(ONE)),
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
  void printsWithItsSeat() {
    assertThat(InkwellMove.pass(ONE)).hasToString("1 pass");
  }

  @Test
  void aMoveReadInAnotherAlphabetIsSpelledAgain() {
    TileSet spanish = TileSet.named("spanish");
    Inkwell rules = Inkwell.builder().tiles(spanish).lexicon(word -> true).freePass(true).build();
    InkwellState game = rules.position(1).rack(ONE, "O[CH]O").build();

    assertThat(game.play(VIEW.parseMove(ONE, "write ocho")).view().rack(ONE)).isEmpty();
  }

  @Test
  void aStealOfAnAbsentWordKeepsItsText() {
    InkwellMove.Steal steal = (InkwellMove.Steal) VIEW.parseMove(ONE, "steal rate/3 water");

    assertThat(steal.wordId()).isEqualTo(-1);
    assertThat(VIEW.formatMove(steal)).isEqualTo("steal RATE/3 WATER");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | column 1: expected a move, but the line ends
          call | column 1: expected take, write, steal, pass or resign, not "call"
          take | column 5: expected a letter, but the line ends
          take ES | column 6: "ES" is not a letter of this alphabet
          take E/0 | column 6: "E/0" should name a copy from 1, as in E/2
          take /2 | column 6: "" is not a letter of this alphabet
          take E/ | column 6: "E/" should name a copy from 1
          write wa7er | column 7: "wa7er" is not made of this game's letters
          steal RATE | column 11: expected the new word, but the line ends
          steal R4TE WATER | column 7: "R4TE" is not made
          steal RATE 😀 | column 12: "😀" is not made
          pass now | column 6: expected the line to end, not "now"
          """)
  void badTextSaysWhereAndWhy(String text, String message) {
    assertUnreadable(() -> VIEW.parseMove(ONE, text), "line 1, " + message);
  }

  @Test
  void aMoveThatCouldNotBeReadBackIsNotWritten() {
    for (Move move :
        List.of(
            InkwellMove.write(ONE, "cat\n2 resign"),
            InkwellMove.take(ONE, "E", 0),
            InkwellMove.steal(ONE, 3, "WATER"),
            InkwellMove.steal(ONE, -1, "WATER"),
            TakeTwoMove.call(ONE))) {
      assertThatIllegalArgumentException().isThrownBy(() -> VIEW.formatMove(move));
    }
  }

  @Test
  void aMovesDataReadsBackAndItsWordIsKnown() {
    InkwellView view = inkwell("inkwell E E; rack 1 WCAT; word 2 RATE; word 2 RATE").view();

    for (InkwellMove move :
        Iterables.concat(
            view.legalMoves(), List.of(InkwellMove.take(ONE, "E", 2), InkwellMove.pass(ONE)))) {
      assertThat(view.moveFromData(ONE, move.toData())).isEqualTo(move);
      assertThat(view.moveFromData(ONE, view.toData(move))).isEqualTo(move);
    }
    Move steal = view.moveFromData(ONE, Map.of("type", "steal", "wordId", 1.0, "word", "water"));
    assertThat(steal).isEqualTo(InkwellMove.steal(ONE, 1, "WATER"));
    assertThat(view.wordsWrittenBy(steal)).hasToString("[WATER]");
    assertThat(view.wordsWrittenBy(InkwellMove.take(ONE, "E"))).isEmpty();
    assertThat(view.wordsWrittenBy(InkwellMove.pass(ONE))).isEmpty();
  }

  @Test
  void badDataHasTheFaultsOfBadText() {
    InkwellView view = inkwell("inkwell E; rack 1 W; word 2 RATE").view();

    assertUnreadable(
        () -> view.moveFromData(ONE, Map.of("type", "take", "letter", "E", "copy", 1.5)),
        "should name a copy from 1");
    assertUnreadable(
        () -> view.moveFromData(ONE, Map.of("type", "steal", "wordId", 0, "word", "w4ter")),
        "is not made of this game's letters");
    assertUnreadable(
        () -> view.moveFromData(ONE, Map.of("type", "steal", "word", "water")), "the new word");
    assertThat(
            view.check(
                view.moveFromData(ONE, Map.of("type", "steal", "wordId", 7, "word", "water"))))
        .hasToString("[no-such-word {word=#7}]");
  }
}
