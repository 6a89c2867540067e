package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.WORDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The removal of invalid words, and the score of what is left. */
class EndingTest {
  private static final TakeTwo RULES = TakeTwo.builder().lexicon(WORDS).build();

  private static Ending appraise(TakeTwo rules, String hand, String grid) {
    return rules.appraise(TileSet.english().parse(hand), Crossword.parse(grid));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Q | - | removed [], leaving [] | - | -10
          Q | Q | removed [], leaving [] | - | -10
          CATOE | CAT/..O/..E | removed [], leaving [0,0 CAT/..O/..E] | - | 8
          CA?OE? | CA?T/..O/..E | removed [], leaving [0,0 CA?T/..O/..E] | - | 6
          CATX | CATX | removed [CATX 0,0 across], leaving [] | 0,0 CATX | -13
          CATXDOG | CAT/..X/..DOG | removed [TXD 0,2 down], leaving [0,0 CAT, 2,2 DOG] | 1,2 X | -8
          CATGO | CAT/..GO | removed [TG 0,2 down, CA 0,0 across], leaving [] | 0,0 CAT/..G | -8
          CATSGO | CATS/...GO | removed [SG 0,3 down], leaving [0,0 CAT] | 0,3 S/G | 1
          CATGOX | CAT/X.GO | removed [CX 0,0 down, TG 0,2 down, CA 0,0 across], leaving [] | 0,0 CAT/X.G | -16
          """)
  void invalidWordsAreRemovedUntilEveryRunIsAWord(
      String hand, String grid, String outcome, String lifted, int score) {
    Ending ending = appraise(RULES, hand, grid);

    assertThat(ending).hasToString(outcome);
    assertThat(ending.removedWords()).allMatch(run -> !WORDS.contains(run.text()));
    assertThat(ending.removedWords().isEmpty()).isEqualTo(lifted.equals("-"));
    assertThat(ending.lifted()).hasToString(lifted);
    assertThat(ending.score().total()).isEqualTo(score);
  }

  @Test
  void eachPieceSaysWhatKeepingItWouldScore() {
    Ending ending = appraise(RULES, "CATXJOG", "CAT/..X/..JOG");

    assertThat(ending.pieces())
        .map(piece -> ending.scoreKeeping(piece).toString())
        .containsExactly(
            "-14 [CAT: letters 5, G J O X: unused -19]",
            "-2 [JOG: letters 11, A C T X: unused -13]");
    assertThat(ending.counted())
        .isEqualTo(ending.pieceAt(new Cell(2, 4)))
        .contains(ending.pieces().get(1));
    assertThat(ending.pieceAt(new Cell(1, 2))).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ending.scoreKeeping(Crossword.parse("JOG")));
  }

  @Test
  void theFirstOfEqualPiecesCounts() {
    assertThat(appraise(RULES, "CATDOG", "DOG.CAT").counted()).contains(Crossword.parse("DOG"));
  }

  @Test
  void aRunUnderMinWordIsInvalid() {
    assertThat(appraise(RULES.toBuilder().minWord(3).build(), "CATO", "CAT/..O"))
        .hasToString("removed [TO 0,2 down], leaving [0,0 CAT]");
  }

  @Test
  void aCustomScorerPicksTheBestPiece() {
    TakeTwo house =
        RULES.toBuilder().scorer("length", Scorer.perWord("length", PlayedWord::length)).build();

    assertThat(appraise(RULES, "ZOOSTONE", "ZOO.STONE").counted().get().size()).isEqualTo(3);
    assertThat(appraise(house, "ZOOSTONE", "ZOO.STONE").score()).hasToString("5 [STONE: length 5]");
  }

  @Test
  void aGridMustComeFromTheHand() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> appraise(RULES, "CA", "CAT"))
        .withMessage("the grid has tiles that the hand lacks: [T]");
  }

  /** Only runs of three are words here, so each round of lifting breaks more of them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AAA.../..AAA./.AAAA./.A..../AA.AAA/A.AA.. | [4,3 AAA] | [AAAA 2,1 across, AA 4,0 across,"
            + " AA 5,2 across, AA 4,0 down, AA 1,3 down, AA 4,3 down, AA 1,4 down, AA 2,1 across,"
            + " AA 3,1 down, AA 0,2 down, AA 0,0 across, AA 1,3 across]",
        "A..AAA/.AAA../..AA.A/AAAAAA/.AAA../AAA.A. | [3,1 A/A/A] | [AA 2,2 across, AAAAAA 3,0"
            + " across, AAAAA 1,2 down, AAAAA 0,3 down, AA 2,5 down, AA 4,2 down, AA 0,3 down,"
            + " AA 0,4 across, AA 1,1 across, AA 5,0 across]"
      })
  void laterRoundsRemoveTheirRunsInOrderToo(String rows, String pieces, String removed) {
    Crossword grid = Crossword.parse(rows);
    Ending ending =
        TakeTwo.builder()
            .lexicon(word -> word.length() == 3)
            .build()
            .appraise(List.copyOf(grid.tiles().values()), grid);

    assertThat(ending.removedWords()).hasToString(removed);
    assertThat(ending.pieces()).hasToString(pieces);
  }
}
