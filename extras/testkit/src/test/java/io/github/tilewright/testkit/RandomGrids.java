package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.RandomPlay.pick;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Arranges tiles at random, in the ways that players do and some that they do not. */
record RandomGrids(Random random, Language language) {

  Crossword any(List<Tile> hand) {
    return switch (random.nextInt(4)) {
      case 0 -> scattered(hand, pick(random, List.of(3, 5, 10_000)));
      case 1 -> joined(hand);
      default -> words(hand);
    };
  }

  /** All the tiles in one piece. */
  Crossword joined(List<Tile> hand) {
    Map<Cell, Tile> grid = new HashMap<>();
    Cell cell = new Cell(random.nextInt(7) - 3, random.nextInt(7) - 3);
    for (Tile tile : shuffled(hand)) {
      while (grid.containsKey(cell)) {
        cell = cell.step(anyDirection(), random.nextBoolean() ? 1 : -1);
      }
      grid.put(cell, inPlay(tile));
    }
    return Crossword.of(grid);
  }

  private Crossword scattered(List<Tile> hand, int reach) {
    Map<Cell, Tile> grid = new HashMap<>();
    hand.forEach(tile -> grid.put(anyCell(reach), inPlay(tile)));
    return Crossword.of(grid);
  }

  /** Real words, which may cross, touch or overwrite one another. */
  private Crossword words(List<Tile> hand) {
    List<Tile> left = new ArrayList<>(hand);
    Map<Cell, Tile> grid = new HashMap<>();
    for (int tries = 0; tries < 100 && left.size() > 1; tries++) {
      Word word = language.tiles().alphabet().word(pick(random, language.words()));
      List<Tile> spare = new ArrayList<>(left);
      List<Tile> spelled = new ArrayList<>();
      for (int i = 0; i < word.length(); i++) {
        if (spare.remove(Tile.of(word.letterAt(i)))) {
          spelled.add(Tile.of(word.letterAt(i)));
        } else if (spare.remove(Tile.blank())) {
          spelled.add(Tile.blankAs(word.letterAt(i)));
        }
      }
      if (spelled.size() == word.length()) {
        left = spare;
        Cell start = anyCell(3);
        Direction direction = anyDirection();
        for (int i = 0; i < spelled.size(); i++) {
          grid.put(start.step(direction, i), spelled.get(i));
        }
      }
    }
    return Crossword.of(grid);
  }

  Cell anyCell(int reach) {
    return new Cell(random.nextInt(2 * reach + 1) - reach, random.nextInt(2 * reach + 1) - reach);
  }

  private Direction anyDirection() {
    return pick(random, List.of(Direction.values()));
  }

  private Tile inPlay(Tile tile) {
    Optional<Letter> letter = pick(random, language.pool()).letter();
    return tile.isBlank() ? letter.map(Tile::blankAs).orElseGet(() -> inPlay(tile)) : tile;
  }

  private List<Tile> shuffled(List<Tile> tiles) {
    List<Tile> shuffled = new ArrayList<>(tiles);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }
}
