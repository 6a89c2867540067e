package io.github.tilewright.core.crossword;

import static io.github.tilewright.core.crossword.Direction.ACROSS;
import static io.github.tilewright.core.crossword.Direction.DOWN;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrosswordTest {
  private static final Alphabet ENGLISH = Alphabet.english();
  private static final Crossword GRID = Crossword.parse("CAT/..O/..?E");
  private static final Cell CORNER = new Cell(0, 0);

  private static Cell cell(int row, int column) {
    return new Cell(row, column);
  }

  @Test
  void tilesArePlacedLiftedMovedAndSwapped() {
    Tile s = Tile.of(ENGLISH.letter("S"));

    assertThat(GRID.place(cell(0, 3), s)).hasToString("0,0 CATS/..O./..?E.");
    assertThat(GRID.place(CORNER, s).at(CORNER)).contains(s);
    assertThat(GRID.lift(CORNER)).hasToString("0,1 AT/.O/.?E");
    assertThat(GRID.lift(List.of(cell(1, 2), cell(2, 2), cell(9, 9)))).hasToString("0,0 CAT");
    assertThat(GRID.move(CORNER, cell(-1, 1))).hasToString("-1,1 C./AT/.O/.?E");
    assertThat(GRID.move(CORNER, CORNER)).isEqualTo(GRID);
    assertThat(GRID.swap(CORNER, cell(0, 1))).hasToString("0,0 ACT/..O/..?E");
    assertThat(GRID.swap(cell(1, 0), CORNER)).hasToString("0,0 .AT/C.O/..?E");
    assertThat(GRID).hasToString("0,0 CAT/..O/..?E");
    assertThat(List.of(GRID.size(), GRID.isEmpty(), Crossword.empty().isEmpty()))
        .containsExactly(5, false, true);
  }

  @Test
  void aWordIsLaidOverWhatIsThereAndKeepsABlankThatFits() {
    assertThat(GRID.lay(ENGLISH.word("SEA"), cell(2, 1), ACROSS))
        .hasToString("0,0 CAT./..O./.S?EA");
    assertThat(GRID.lay(ENGLISH.word("DOG"), cell(0, 2), DOWN)).hasToString("0,0 CAD/..O/..G");
  }

  @Test
  void theGridOrOnePieceIsShifted() {
    Crossword two = Crossword.parse("AT..GO");

    assertThat(GRID.shift(-2, 5)).hasToString("-2,5 CAT/..O/..?E");
    assertThat(GRID.transpose()).hasToString("0,0 C../A../TO?E");
    assertThat(two.shiftGroup(cell(0, 5), 1, -4)).hasToString("0,0 AT/GO");
    assertThat(two.shiftGroup(CORNER, 0, 1)).hasToString("0,1 AT.GO");
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> GRID.shift(Integer.MAX_VALUE, 0));
  }

  @Test
  void noEditLosesATileUnasked() {
    Map<String, Runnable> faults =
        Map.of(
            "there is no tile at 5,5", () -> GRID.move(cell(5, 5), cell(6, 6)),
            "there is no tile at 1,1", () -> GRID.shiftGroup(cell(1, 1), 0, 1),
            "there is a tile in the way at 0,1", () -> GRID.move(CORNER, cell(0, 1)),
            "there is a tile in the way at 0,3",
                () -> Crossword.parse("AT.GO").shiftGroup(CORNER, 0, 2),
            "the blank at 0,0 stands for no letter", () -> GRID.place(CORNER, Tile.blank()));
    faults.forEach(
        (message, fault) ->
            assertThatIllegalArgumentException().isThrownBy(fault::run).withMessage(message));
  }

  @Test
  void runsGoAcrossInReadingOrderAndThenDown() {
    assertThat(Crossword.parse(".GO.AT/TO...O").runs())
        .hasToString("[GO 0,1 across, AT 0,4 across, TO 1,0 across, GO 0,1 down, TO 0,5 down]");

    Run toe = GRID.runs().get(1);
    assertThat(toe.direction()).isEqualTo(DOWN);
    assertThat(toe.cells()).containsExactly(cell(0, 2), cell(1, 2), cell(2, 2));
    assertThat(toe.tiles()).hasToString("[T, O, ?E]");
    assertThat(toe.word()).contains(ENGLISH.word("TOE"));
    assertThat(toe.playedWith(TileSet.english()).tiles()).isEqualTo(toe.tiles());
  }

  @Test
  void cornersDoNotJoinAndALoneTileIsNoPiece() {
    Crossword grid = Crossword.parse("..Q.S/AT..E/..SET");

    assertThat(grid.groups()).hasToString("[0,2 Q, 0,2 ..S/..E/SET, 1,0 AT]");
    assertThat(grid.pieces()).isEqualTo(grid.groups().subList(1, 3));
    assertThat(grid.check(WORDS)).hasToString("[not-connected {cells=0,2 0,4 1,0}]");
  }

  @Test
  void theCrosswordRuleWantsOnePieceOfWords() {
    assertThat(GRID.check(WORDS)).isEmpty();
    assertThat(Crossword.empty().check(WORDS)).isEmpty();
    assertThat(GRID.invalidRuns(Set.of("CAT")::contains)).hasToString("[TOE 0,2 down]");
    assertThat(GRID.invalidRuns(WORDS, 3)).isEmpty();
    assertThat(GRID.check(WORDS, 4))
        .hasToString("[not-a-word {words=CAT TOE, cells=0,0 0,1 0,2 1,2 2,2}]");
  }

  @Test
  void aTileInTwoRunsCountsTwiceAndABlankNever() {
    assertThat(GRID.score(TileSet.english())).isEqualTo(7);
    assertThat(Crossword.parse("QZ.X").score(TileSet.english())).isEqualTo(20);
  }

  @Test
  void aRunTooLongForAWordIsInvalid() {
    Crossword row = Crossword.parse("A".repeat(65));

    assertThat(row.invalidRuns(word -> true)).hasSize(1);
    assertThat(row.lift(CORNER).invalidRuns(word -> true)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> row.runs().get(0).playedWith(TileSet.english()))
        .withMessageEndingWith("spells no word");
  }

  @Test
  void aRunMustBeSpelledWithTheLongestTiles() {
    Alphabet spanish = TileSet.named("spanish").alphabet();

    assertThat(Crossword.parse("[LL]LA", spanish).runs().get(0).word()).isPresent();
    assertThat(Crossword.parse("L[LL]A", spanish).runs().get(0).word()).isEmpty();
    assertThat(Crossword.parse("LLA", spanish).runs().get(0).word()).isEmpty();
  }

  @Test
  void theEdgesOfTheGridDoNotWrapRound() {
    Crossword far =
        Crossword.parse("0,2147483647 A 0,-2147483648 T 2147483647,0 G -2147483648,0 O");

    assertThat(far.groups()).hasSize(4);
    assertThat(far.runs()).isEmpty();
    assertThat(Crossword.parse(far.toText())).isEqualTo(far);
  }

  @Test
  void scatteredTilesAreWrittenInBlocks() {
    String blocks = "-10000,-10000 CAT 0,0 ?A 10000,9999 GO";

    assertThat(Crossword.parse(blocks)).hasToString(blocks);
    assertThat(Crossword.parse("A 0,167 B")).hasToString("0,0 A" + ".".repeat(166) + "B");
    assertThat(Crossword.parse("A 0,168 B")).hasToString("0,0 A 0,168 B");
    assertThat(Crossword.parse("A 13,12 B")).hasToString("0,0 A 13,12 B");
  }

  @Test
  void anyPieceOfAUsualSetIsOneBlock() {
    assertThat(staircase(102).toText().split(" ")).hasSize(2);
    assertThat(staircase(103).toText().split(" ")).hasSize(104);
    assertThat(staircase(102).lift(new Cell(1, 1)).toText().split(" ")).hasSize(102);
  }

  private static Crossword staircase(int tiles) {
    Tile tile = Tile.of(Alphabet.english().letter("A"));
    Crossword grid = Crossword.empty();
    for (int i = 0; i < tiles; i++) {
      grid = grid.place(new Cell(i / 2, (i + 1) / 2), tile);
    }
    return grid;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | column 1: expected a grid, but the line ends
          1,2 | column 4: expected a grid, but the line ends
          1,x CAT | column 1: expected a cell as ROW,COL, not "1,x"
          ,1 CAT | column 1: expected a cell as ROW,COL, not ",1"
          CAT DOG | column 5: expected a cell as ROW,COL, not "DOG"
          CA? | column 1: a blank on the grid needs its letter, as in ?P
          C?.T | column 1: a blank on the grid needs its letter, as in ?P
          C-T | column 1: "-" is not a letter of this alphabet
          [CH | column 1: "[CH" is not a letter of this alphabet
          CAT 0,2 O | column 9: there are two tiles on 0,2
          0,2147483647 AT | column 14: the cell 0,2147483648 is too far out
          """)
  void badTextSaysWhereAndWhy(String text, String message) {
    assertUnreadable(() -> Crossword.parse(text), "line 1, " + message);
  }

  @Test
  void textHoldsAtMostTenThousandTiles() {
    assertThat(Crossword.parse("A".repeat(10_000)).size()).isEqualTo(10_000);
    assertUnreadable(() -> Crossword.parse("A".repeat(10_001)), "the limit of 10000 tiles");
  }

  @Test
  void cellsAreReadSteppedAndSorted() {
    assertThat(Cell.parse(" -3,4 ")).isEqualTo(cell(-3, 4));
    assertThat(cell(1, 2).step(ACROSS, 3).step(DOWN, -4)).isEqualTo(cell(-3, 5));
    assertThat(List.of(cell(-1, 9), cell(0, -1), cell(0, 0))).isSorted();
    assertUnreadable(() -> Cell.parse("1,2 3"), "column 5: expected the line to end");
  }

  @Test
  void theRunsThroughSomeCellsLeaveOutTheOthers() {
    assertThat(Crossword.parse("CAT/..O/PEP").runsThrough(List.of(new Cell(0, 2))))
        .hasToString("[CAT 0,0 across, TOP 0,2 down]");
  }
}
