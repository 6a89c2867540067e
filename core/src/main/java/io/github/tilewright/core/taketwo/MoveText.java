package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

/** Reads the text of a Take Two move, and says which moves have no text. */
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
      throw line.fault(Refusals.outOfBounds(cell));
    }
    return cell;
  }

  /** Whether a record of this game could hold a move: its tiles' alphabet, and its cells. */
  static List<Violation> checkWritable(TakeTwo rules, TakeTwoMove move) {
    if (move instanceof TakeTwoMove.Lay lay) {
      return checkWritable(rules, lay.grid().tiles().values(), lay.grid().tiles().keySet());
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return checkWritable(rules, List.of(dump.tile()), List.of());
    }
    return move instanceof TakeTwoMove.Keep keep
        ? checkWritable(rules, List.of(), List.of(keep.cell()))
        : List.of();
  }

  private static List<Violation> checkWritable(
      TakeTwo rules, Collection<Tile> tiles, Collection<Cell> cells) {
    Alphabet alphabet = rules.tiles().alphabet();
    for (Tile tile : tiles) {
      if (tile.letter().isPresent() && !tile.letter().get().alphabet().equals(alphabet)) {
        return List.of(Refusals.otherAlphabet(tile));
      }
    }
    List<Cell> beyond = new ArrayList<>(cells);
    beyond.removeIf(TakeTwo::isInBounds);
    return beyond.isEmpty() ? List.of() : List.of(Refusals.outOfBounds(beyond));
  }
}
