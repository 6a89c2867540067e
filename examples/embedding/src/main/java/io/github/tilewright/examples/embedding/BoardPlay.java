package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds and scores plays on a board with premium squares and a bingo, with no game at all. */
public final class BoardPlay {
  private static final TileSet TILES = TileSet.english();
  private static final int BINGO_TILES = 7;

  /** Every fourth cell of a row doubles a letter, and the main diagonal doubles a word. */
  private static boolean doublesLetter(Cell cell) {
    return cell.column() % 4 == 3;
  }

  private static boolean doublesWord(Cell cell) {
    return cell.row() == cell.column();
  }

  private BoardPlay() {}

  /** What a play earns: each word through its new tiles, whose squares count this once. */
  public static Score score(Crossword before, Crossword after) {
    Set<Cell> placed = after.lift(before.tiles().keySet()).tiles().keySet();
    List<Score.Line> lines = new ArrayList<>();
    for (Run run : after.runsThrough(placed)) {
      int letters = 0;
      int factor = 1;
      for (Cell cell : run.cells()) {
        boolean fresh = placed.contains(cell);
        letters += TILES.value(after.at(cell).get()) * (fresh && doublesLetter(cell) ? 2 : 1);
        factor *= fresh && doublesWord(cell) ? 2 : 1;
      }
      lines.add(
          Score.Line.ofWord(run.text(), List.of(new Score.Item("letters", letters * factor))));
    }
    if (placed.size() == BINGO_TILES) {
      lines.add(Score.Line.ofBonus("bingo", List.of(new Score.Item("all seven", 50))));
    }
    return Score.of(lines);
  }

  /** The best word to lay downwards from a rack, through the tile on a cell. */
  public static Optional<Crossword> bestDown(
      Crossword board, Cell through, Letters rack, SearchableLexicon words) {
    Letter shared = board.at(through).flatMap(Tile::letter).orElseThrow();
    List<Crossword> plays = new ArrayList<>();
    for (Word word : words.using(rack).extensionsOf(Letters.of(rack.alphabet(), List.of(shared)))) {
      for (int i = 0; i < word.length(); i++) {
        Crossword after = board.lay(word, through.step(Direction.DOWN, -i), Direction.DOWN);
        if (after.tiles().entrySet().containsAll(board.tiles().entrySet())
            && after.check(words).isEmpty()) {
          plays.add(after);
        }
      }
    }
    return plays.stream().max(Comparator.comparing(after -> score(board, after).total()));
  }

  public static void main(String[] args) {
    Crossword board = Crossword.parse("7,5 WATER");
    Letters rack = TILES.alphabet().letters("AEINRSZ");
    bestDown(board, new Cell(7, 7), rack, WordList.load("english-1"))
        .ifPresent(after -> System.out.println(after + " scores " + score(board, after)));
  }
}
