package io.github.tilewright.examples.web.games.inkwell;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.examples.web.scene.Controls;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.scene.Importance;
import io.github.tilewright.examples.web.table.Moment;
import java.util.Map;
import java.util.Optional;

/** Inkwell, for the server. */
public final class InkwellAdapter implements GameAdapter {
  /** People cannot see every word, so they are never forced to find one. */
  @Override
  public Map<String, String> houseRules() {
    return Map.of("pass", "free");
  }

  @Override
  public void draw(ObjectNode scene, Moment moment, Optional<Seat> you) {
    InkwellScene.addTo(scene, moment.step(), you);
  }

  @Override
  public Controls controls(Seat seat) {
    return new InkwellControls(seat);
  }

  @Override
  public Importance importance(Event event, Optional<Seat> you) {
    Optional<Seat> robbed = InkwellScene.robbedBy(event);
    if (robbed.isPresent()) {
      return robbed.equals(you) ? Importance.PERSONAL : Importance.HEADLINE;
    }
    if (event instanceof InkwellEvent.TurnBegan) {
      return Importance.NONE;
    }
    return event instanceof InkwellEvent.InkwellRefilled ? Importance.DETAIL : Importance.NEWS;
  }

  @Override
  public void advise(ObjectNode advice, Moment moment, Seat seat, BotOptions options) {
    InkwellAdvice.addTo(advice, moment, seat, options);
  }

  @Override
  public boolean hasEndlessMoves() {
    return false;
  }
}
