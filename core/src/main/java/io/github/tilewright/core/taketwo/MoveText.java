package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.LineReader;
import java.util.OptionalInt;

/** Reads the text of a Take Two move. */
final class MoveText {
  private MoveText() {}

  static TakeTwoMove parse(TakeTwo rules, Seat seat, String verb, LineReader line) {
    return switch (verb) {
      case "ready" -> TakeTwoMove.ready(seat);
      case "lay" -> TakeTwoMove.lay(seat, readGrid(line, rules));
      case "call" -> new TakeTwoMove.Call(seat, readDraws(line));
      case "stuck" -> new TakeTwoMove.Stuck(seat, readDraws(line));
      case "keep" -> TakeTwoMove.keep(seat, readCell(line));
      case "dump" -> TakeTwoMove.dump(seat, line.tile("a tile"));
      default ->
          throw rules.dumpSize() == 0
              ? line.unknownVerb("ready", "lay", "call", "stuck", "keep")
              : line.unknownVerb("ready", "lay", "call", "stuck", "dump", "keep");
    };
  }

  private static OptionalInt readDraws(LineReader line) {
    return line.hasNext()
        ? OptionalInt.of(line.integer("the number of draws"))
        : OptionalInt.empty();
  }

  static Crossword readGrid(LineReader line, TakeTwo rules) {
    String first = line.peek();
    Crossword grid = line.parseRest(text -> Crossword.parse(text, rules.tiles().alphabet()));
    if (first.contains(",")) {
      checkBounds(line, Cell.parse(first));
    }
    grid.tiles().keySet().forEach(cell -> checkBounds(line, cell));
    return grid;
  }

  static Cell readCell(LineReader line) {
    return checkBounds(line, line.parseRest(Cell::parse));
  }

  private static Cell checkBounds(LineReader line, Cell cell) {
    if (!TakeTwo.isInBounds(cell)) {
      throw line.fault(Referee.outOfBounds(cell));
    }
    return cell;
  }
}
