package io.github.tilewright.examples.cli.anagrams;

import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.adapter.Adapter;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Pace;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.live.TimeControl;

/** Anagrams on the command line. */
public final class AnagramsAdapter extends Adapter {
  @Override
  public Drawing drawing(GameRecord<?> record, View view) {
    return new AnagramsDrawing(record, (AnagramsView) view);
  }

  @Override
  public Dialogue dialogue(Session session) {
    return new AnagramsDialogue(session);
  }

  @Override
  public TimeControl paced(TimeControl asked, Pace pace) {
    boolean hasFlips = asked.toString().contains("/flip");
    Failure.require(!hasFlips || pace.chosen().isEmpty(), "--clock and --pace both time the flips");
    return hasFlips
        ? asked
        : asked.and(TimeControl.flipEvery(pace.chosen().orElse(Race.USUAL_PACE)));
  }

  @Override
  protected boolean isListed(Move move) {
    return move instanceof AnagramsMove.Claim;
  }
}
