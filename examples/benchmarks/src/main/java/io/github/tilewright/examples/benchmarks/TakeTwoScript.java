package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two-player games of Take Two for a referee to judge, in which tiles are laid as they come. */
final class TakeTwoScript {
  /** The draws that empty the bag of a standard game for two. */
  static final int DRAWS = 23;

  private static final int ROW_LENGTH = 8;

  private TakeTwoScript() {}

  /** A whole game, in which each player lays after every draw, and they take turns to call. */
  static List<Move> moves(TakeTwo rules, long seed) {
    List<Move> moves = new ArrayList<>();
    TakeTwoState game = rules.deal(2, Shuffle.seeded(seed));
    for (int step = 0; game.phase() == Phase.DEALT || game.phase() == Phase.BUILDING; step++) {
      Seat seat = Seat.of(step % 2 + 1);
      Move move = TakeTwoMove.call(seat);
      if (game.phase() == Phase.DEALT) {
        move = TakeTwoMove.ready(seat);
      } else if (!game.view().unplaced(seat).isEmpty()) {
        move = TakeTwoMove.lay(seat, block(rules, game.view().hand(seat)));
      }
      moves.add(move);
      game = game.play(move);
    }
    return moves;
  }

  /** A game after some draws, with all the tiles laid. */
  static TakeTwoState after(TakeTwo rules, long seed, int draws) {
    TakeTwoState game = rules.deal(2, Shuffle.seeded(seed));
    for (Seat seat : game.seats()) {
      game = game.play(TakeTwoMove.ready(seat));
    }
    for (int stuck = 0; stuck < 2 * draws; stuck++) {
      game = game.play(TakeTwoMove.stuck(Seat.of(stuck % 2 + 1)));
    }
    for (Seat seat : game.seats()) {
      game = game.play(game.parseMove(seat, "lay " + block(rules, game.view().hand(seat))));
    }
    return game;
  }

  /** All the tiles in one piece. A standard call does not ask for words. */
  static Crossword block(TakeTwo rules, List<Tile> hand) {
    Map<Cell, Tile> grid = new HashMap<>();
    for (Tile tile : hand) {
      Cell cell = new Cell(grid.size() / ROW_LENGTH, grid.size() % ROW_LENGTH);
      grid.put(cell, tile.isBlank() ? Tile.blankAs(rules.tiles().alphabet().letter("E")) : tile);
    }
    return Crossword.of(grid);
  }
}
