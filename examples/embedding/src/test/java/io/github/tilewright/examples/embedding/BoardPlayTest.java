package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardPlayTest {
  @Test
  void aPremiumSquareCountsInEachNewWordButOnlyUnderANewTile() {
    Crossword before = Crossword.parse("3,0 CAT");

    assertThat(BoardPlay.score(before, Crossword.parse("3,0 CATS/...O")))
        .hasToString("22 [CATS: letters 14, SO: letters 8]");
    assertThat(BoardPlay.score(Crossword.parse("3,1 CAT"), Crossword.parse("3,1 CATS")))
        .hasToString("6 [CATS: letters 6]");
  }

  @Test
  void theSearchFindsABingo() {
    Crossword board = Crossword.parse("9,0 AT");
    WordList words = WordList.of(Alphabet.english(), List.of("AT", "TEN", "RETAINER"));
    Letters rack = words.alphabet().letters("REAINER");

    Crossword after = BoardPlay.bestDown(board, new Cell(9, 1), rack, words).get();

    assertThat(BoardPlay.score(board, after))
        .hasToString("58 [RETAINER: letters 8, bingo: all seven 50]");
  }
}
