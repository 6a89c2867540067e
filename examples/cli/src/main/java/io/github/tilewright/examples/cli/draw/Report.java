package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Score;

/** A game as it stands: the table, the itemised scores, and the result. */
public final class Report {
  private Report() {}

  public static String of(GameRecord<?> record, Style style) {
    View view = record.state().view();
    StringBuilder text = new StringBuilder();
    if (view instanceof InkwellView && !view.isOver()) {
      text.append(InkwellTable.draw(record.as(InkwellState.class), style)).append('\n');
    }
    for (Seat seat : view.seats()) {
      text.append(style.bold(Prose.player(record, seat))).append('\n');
      if (view instanceof TakeTwoView table) {
        text.append(TakeTwoTable.draw(table, seat, style));
      }
      text.append(itemise(view.score(seat))).append('\n');
    }
    return text.append(style.bold(Prose.standing(record) + ".")).append('\n').toString();
  }

  /** A line for each word, and one for the tiles left over. */
  public static String itemise(Score score) {
    int width =
        Prose.widest(score.lines().stream().filter(Score.Line::isWord).map(Score.Line::subject));
    StringBuilder text = new StringBuilder();
    for (Score.Line line : score.lines()) {
      String items = line.items().stream().map(Score.Item::toString).collect(joining(", "));
      text.append(Prose.padStart(line.total(), 6)).append("  ");
      text.append(Prose.padEnd(line.subject(), width)).append("  ").append(items).append('\n');
    }
    return text.toString();
  }
}
