package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;

/** A Take Two move as text, and back. */
final class MoveText {
  private static final String DRAWS = "the number of draws";

  private MoveText() {}

  static Move parse(TakeTwo rules, Seat seat, String text) {
    Line line = new Line(1, text);
    String verb = line.keyword("a move");
    return line.finish(
        switch (verb) {
          case "ready" -> TakeTwoMove.ready(seat);
          case "lay" -> TakeTwoMove.lay(seat, readGrid(line, rules));
          case "call" ->
              line.hasNext() ? TakeTwoMove.call(seat, line.integer(DRAWS)) : TakeTwoMove.call(seat);
          case "stuck" ->
              line.hasNext()
                  ? TakeTwoMove.stuck(seat, line.integer(DRAWS))
                  : TakeTwoMove.stuck(seat);
          case "keep" -> TakeTwoMove.keep(seat, readCell(line));
          case "resign" -> Move.resign(seat);
          default ->
              throw line.fault(
                  "expected ready, lay, call, stuck, keep or resign, not " + Text.quote(verb));
        });
  }

  static String format(TakeTwo rules, Move move) {
    if (move instanceof TakeTwoMove.Lay lay) {
      List<Violation> faults = Referee.checkWritable(rules, lay.grid());
      checkArgument(faults.isEmpty(), "%s", Violation.explain(faults));
    } else if (move instanceof TakeTwoMove.Keep keep) {
      checkArgument(TakeTwo.isInBounds(keep.cell()), "%s", beyondLimit(keep.cell()));
    }
    if (move instanceof TakeTwoMove own) {
      return Text.join(" ", own.parts());
    }
    checkArgument(move instanceof Move.Resign, "that is not a move in Take Two");
    return "resign";
  }

  static Crossword readGrid(Line line, TakeTwo rules) {
    String first = line.peek();
    Crossword grid = line.remainder(text -> Crossword.parse(text, rules.tiles().alphabet()));
    if (first.contains(",")) {
      checkBounds(line, Cell.parse(first));
    }
    grid.tiles().keySet().forEach(cell -> checkBounds(line, cell));
    return grid;
  }

  static Cell readCell(Line line) {
    Cell cell = line.remainder(Cell::parse);
    checkBounds(line, cell);
    return cell;
  }

  private static void checkBounds(Line line, Cell cell) {
    if (!TakeTwo.isInBounds(cell)) {
      throw line.fault(beyondLimit(cell));
    }
  }

  private static String beyondLimit(Cell cell) {
    return Reasons.outOfBounds(ImmutableList.of(cell)).message();
  }
}
