package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.bots.Hint;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.terminal.Style;
import java.util.function.Function;

/** A player's next move, with the grid that it lays. */
final class TakeTwoAdvice extends Advice {
  private final View view;
  private final Style style;

  TakeTwoAdvice(GameRecord<?> record, Thinking thinking, Style style) {
    super(record, thinking);
    this.view = record.state().view();
    this.style = style;
  }

  /** The advice in words, and then its move as a record would have it. */
  @Override
  protected String report(Seat seat, int most) {
    return next(seat, hint -> describe(hint) + "\n  " + view.formatMove(hint.move()));
  }

  /** The advice in words, and then the command that follows it. */
  String atKeyboard(Seat seat) {
    return next(seat, hint -> describe(hint) + "\n  Type /" + commandFor(hint.move()));
  }

  private String commandFor(Move move) {
    if (move instanceof TakeTwoMove.Lay) {
      return "auto to lay it.";
    }
    // The command for a call or a stuck does not name the number of draws.
    return view.formatMove(move).replaceFirst(" \\d+$", "");
  }

  private String next(Seat seat, Function<Hint, String> text) {
    return advisor.hints(view, seat).stream()
        .findFirst()
        .map(text)
        .orElse("There is nothing for this player to do.");
  }

  private String describe(Hint hint) {
    return hint.describe(wording)
        + (hint.move() instanceof TakeTwoMove.Lay lay
            ? "\n" + TakeTwoDrawing.grid(lay.grid(), view.rules(), style)
            : "");
  }
}
