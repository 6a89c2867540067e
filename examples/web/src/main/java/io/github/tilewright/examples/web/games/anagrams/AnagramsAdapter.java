package io.github.tilewright.examples.web.games.anagrams;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.anagrams.AnagramsEvent;
import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.web.scene.Controls;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.scene.Importance;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.live.TimeControl;
import java.time.Duration;
import java.util.Optional;

/** Anagrams, for the server. */
public final class AnagramsAdapter implements GameAdapter {
  @Override
  public TimeControl clock() {
    return TimeControl.flipEvery(Duration.ofSeconds(8));
  }

  @Override
  public void draw(ObjectNode scene, Moment moment, Optional<Seat> you) {
    scene.put("text", moment.view().toText()); // Older clients play it as text.
    AnagramsScene.addTo(scene, (AnagramsView) moment.view(), moment.step().events());
  }

  @Override
  public Controls controls(Seat seat) {
    return new AnagramsControls(seat);
  }

  @Override
  public Importance importance(Event event, Optional<Seat> you) {
    boolean robbed =
        event instanceof AnagramsEvent.WordClaimed claim
            && !you.equals(Optional.of(claim.seat()))
            && claim.stolen().stream().anyMatch(old -> you.equals(Optional.of(old.owner())));
    return robbed ? Importance.PERSONAL : Importance.NEWS;
  }

  /** The best claim, if there is one. A flip needs no hint. */
  @Override
  public void advise(ObjectNode advice, Moment moment, Seat seat, BotOptions options) {
    View view = moment.view();
    ArrayNode hints = advice.putArray("hints");
    for (Hint hint : Advisor.of(view.rules(), options).hints(view, seat)) {
      if (hint.move() instanceof AnagramsMove.Claim claim) {
        hints
            .addObject()
            .put("label", view.formatMove(claim))
            .put("keys", claim.word())
            .put("reason", hint.describe(moment.wording()));
        return;
      }
    }
  }
}
