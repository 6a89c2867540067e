package io.github.tilewright.examples.cli.taketwo;

import io.github.tilewright.bots.Review;
import io.github.tilewright.bots.ReviewedGrid;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.cli.adapter.Adapter;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Players;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.options.Failure;
import java.util.StringJoiner;

/** Take Two on the command line. */
public final class TakeTwoAdapter extends Adapter {
  @Override
  public Drawing drawing(GameRecord<?> record, View view) {
    return new TakeTwoDrawing(record, (TakeTwoView) view);
  }

  @Override
  public Advice advice(GameRecord<?> record, Thinking thinking, Style style) {
    return new TakeTwoAdvice(record, thinking, style);
  }

  /** Each final grid, and any better one for the same tiles. */
  @Override
  public String aboutTheEnd(Review review, Rules rules, Wording wording, Style style) {
    StringJoiner text = new StringJoiner("\n", "", "\n").setEmptyValue("");
    for (ReviewedGrid each : review.grids()) {
      text.add("")
          .add("The grid of " + wording.name(each.seat()) + ":")
          .add(TakeTwoDrawing.grid(each.grid(), rules, style));
      if (each.loss() > 0) {
        text.add("The best found:").add(TakeTwoDrawing.grid(each.best().grid(), rules, style));
      }
    }
    return text.toString();
  }

  @Override
  public Dialogue dialogue(Session session) {
    return new TakeTwoDialogue(session);
  }

  @Override
  public boolean offersARival(Rules rules) {
    return false;
  }

  @Override
  public void checkPlayers(GameRecord<?> record) {
    Failure.require(
        Players.people(record).size() == 1,
        "Take Two has no turns, so one person plays at a keyboard; add rivals with --bot");
  }
}
