package io.github.tilewright.examples.cli;

import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/** A hand of Take Two tiles for one player, with nothing in the bag. */
record Puzzle(TakeTwoState start) {
  private static final Seat PLAYER = Seat.of(1);

  /** The hand that some arguments spell. The set must have those tiles, or no record could. */
  static Puzzle of(TakeTwo rules, List<String> tiles) {
    String row = String.join(" ", tiles);
    Puzzle puzzle = new Puzzle(Failure.checked(() -> rules.position(1).hand(PLAYER, row).build()));
    Failure.require(!puzzle.hand().isEmpty(), "there are no tiles to lay");
    return puzzle;
  }

  List<Tile> hand() {
    return start.view().hand(PLAYER);
  }

  /** The record of laying a grid and ending the game. */
  GameRecord<TakeTwoState> finishedWith(Crossword grid) {
    GameRecord<TakeTwoState> laid = GameRecord.of(start).play(TakeTwoMove.lay(PLAYER, grid));
    Outcome<GameRecord<TakeTwoState>> called = laid.attempt(TakeTwoMove.call(PLAYER));
    return called.isAccepted() ? called.state() : laid.play(TakeTwoMove.stuck(PLAYER));
  }
}
