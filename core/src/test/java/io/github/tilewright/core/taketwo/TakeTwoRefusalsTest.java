package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.scoring.TileSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal, with its details, its order and its sentence. */
class TakeTwoRefusalsTest {
  private static final String HALVES =
      "hand 1 CATXDOG; hand 2 GO; 2 lay GO; 1 lay CAT/..X/..DOG; 1 call";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hand 1 A; resigned 2 | 9 ready | [game-over] the game is over
          hand 1 A | 3 ready | [no-such-seat {seat=3}] there is no seat 3
          players 3; hand 1 A; resigned 2 | 2 ready | [resigned] you have resigned
          bag AAAAAEEEEE | 1 lay A | [wrong-phase {phase=dealt}] the tiles are face down until all are ready
          bag AAAAAEEEEE | 1 stuck 7 | [wrong-phase {phase=dealt}] the tiles are face down until all are ready
          hand 1 A | 1 ready | [wrong-phase {phase=building}] that is no move while building goes on
          hand 1 A | 1 keep 0,0 | [wrong-phase {phase=building}] that is no move while building goes on
          hand 1 A | 1 call 1 | [stale {draws=0}] that was not meant for this draw
          hand 1 A; draws 2 | 1 stuck 1 | [stale {draws=2}] that was not meant for this draw
          """)
  void someReasonsComeFirstAndStandAlone(String position, String move, String expected) {
    assertThat(refusal(attempt(takeTwo(position), move))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hand 1 CAT | 1 lay TACT?S | [tiles-missing {tiles=T?}] the grid needs T and ?, which the hand lacks
          hand 1 CA? | 1 lay CAT | [tiles-missing {tiles=T}] the grid needs T, which the hand lacks
          hand 1 EEET | 1 lay AEEEE | [tiles-missing {tiles=AE}] the grid needs A and E, which the hand lacks
          hand 1 CAT?; grid 1 AT | 1 call | [tiles-left {tiles=C?}] you have still to place C and ?
          hand 1 CAT; grid 1 AT/..C | 1 call | [not-connected {cells=0,0 1,2}] the tiles are in 2 separate groups
          rule check-words on-call; hand 1 TAC; grid 1 TAC | 1 call 0 | [not-a-word {words=TAC, cells=0,0 0,1 0,2}] TAC is not in the word list
          rule check-words on-call; rule min-word 3; hand 1 AT; grid 1 AT | 1 call | [not-a-word {words=AT, cells=0,0 0,1}] AT is not in the word list
          """)
  void laysAndCalls(String position, String move, String expected) {
    assertThat(refusal(attempt(takeTwo(position), move))).isEqualTo(expected);
  }

  @Test
  void aCallsReasonsComeInTheOrderOfTheRules() {
    String position = "hand 1 QZXJE; grid 1 QZ.J/X";

    assertThat(codes(attempt(takeTwo(position), "1 call")))
        .containsExactly("tiles-left", "not-connected");
    assertThat(refusal(attempt(takeTwo("rule check-words on-call; " + position), "1 call")))
        .isEqualTo(
            "[tiles-left {tiles=E}, not-connected {cells=0,0 0,3},"
                + " not-a-word {words=QZ QX, cells=0,0 0,1 1,0}] you have still to place E,"
                + " the tiles are in 2 separate groups, and QZ and QX are not in the word list");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 lay CAT | [wrong-phase {phase=settling}] building has ended
          2 call | [wrong-phase {phase=settling}] building has ended
          2 keep 9,9 | [no-choice] you have no piece to choose
          1 keep 1,2 | [no-such-piece {cell=1,2}] no piece lies on 1,2
          """)
  void whileSettling(String move, String expected) {
    assertThat(refusal(attempt(takeTwo(HALVES), move))).isEqualTo(expected);
  }

  @Test
  void cellsLieWithinTenThousand() {
    TakeTwoState game = takeTwo("hand 1 CAT");
    Crossword corners = Crossword.parse("-10000,-10000 C 10000,10000 A");

    assertThat(game.play(TakeTwoMove.lay(ONE, corners)).view().grid(ONE)).isEqualTo(corners);
    assertThat(refusal(game.attempt(TakeTwoMove.lay(ONE, Crossword.parse("0,10000 QZX")))))
        .isEqualTo(
            "[out-of-bounds {cells=0,10001 0,10002}] the cell 0,10001 is beyond the limit of ±10000");
    assertThat(codes(game.attempt(TakeTwoMove.lay(ONE, corners.shift(-1, 0)))))
        .containsExactly("out-of-bounds");
    assertThat(
            codes(takeTwo(HALVES).attempt(TakeTwoMove.keep(ONE, new Cell(Integer.MIN_VALUE, 0)))))
        .containsExactly("out-of-bounds");
  }

  @Test
  void tilesOfAnotherAlphabetAreNotLetters() {
    Crossword spanish = Crossword.parse("?Ñ", TileSet.named("spanish").alphabet());
    assertThat(refusal(takeTwo("hand 1 ?").attempt(TakeTwoMove.lay(ONE, spanish))))
        .isEqualTo("[not-letters {text=?Ñ}] the tile ?Ñ is from another alphabet than this game's");
  }

  @Test
  void aMoveOfAnotherGameIsRefused() {
    TakeTwoState game = takeTwo("hand 1 A");

    assertThat(refusal(game.attempt(InkwellMove.pass(ONE))))
        .isEqualTo("[wrong-game] that is not a move in Take Two");
    assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> game.play(() -> ONE));
  }
}
