package io.github.tilewright.examples.cli.inkwell;

import io.github.tilewright.core.Rules;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.adapter.Adapter;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Style;
import java.util.Map;

/** Inkwell on the command line. */
public final class InkwellAdapter extends Adapter {
  @Override
  public Drawing drawing(GameRecord<?> record, View view) {
    return new InkwellDrawing(record, (InkwellView) view);
  }

  @Override
  public Advice advice(GameRecord<?> record, Thinking thinking, Style style) {
    return new InkwellAdvice(record, thinking);
  }

  @Override
  public Dialogue dialogue(Session session) {
    return new InkwellDialogue(session);
  }

  /** People cannot see every word, so they are never forced to find one. */
  @Override
  public Map<String, String> rulesForPeople() {
    return Map.of("pass", "free");
  }

  @Override
  public boolean offersARival(Rules rules) {
    return true;
  }
}
