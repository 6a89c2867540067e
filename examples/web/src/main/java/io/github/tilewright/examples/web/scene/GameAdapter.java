package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.live.TimeControl;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that the server knows of one game: how it is drawn, advised on and timed. The defaults are
 * the plain fallback, which plays any game as text.
 */
public interface GameAdapter {
  /** The house rules that suit people on a network, where they differ from the game's own. */
  default Map<String, String> houseRules() {
    return Map.of();
  }

  /** Adds the game's own part to a scene. */
  default void draw(ObjectNode scene, Moment moment, Optional<Seat> you) {
    View view = you.map(moment::viewFor).orElse(moment.view());
    scene.put("text", view.toText()).putPOJO("verbs", verbs(view));
  }

  /** A game names its verbs when it meets one that it does not know. The menu has "resign". */
  private static List<String> verbs(View view) {
    try {
      view.parseMove(view.seats().get(0), "?");
      return List.of();
    } catch (NotationException e) {
      String verbs =
          e.code().equals("unknown-verb") ? e.details().getOrDefault("expected", "") : "";
      return Stream.of(verbs.split(" ")).filter(verb -> !verb.matches("resign|")).toList();
    }
  }

  /** What one window's taps and keys mean. */
  default Controls controls(Seat seat) {
    return Controls.NONE;
  }

  default Importance importance(Event event, Optional<Seat> you) {
    return Importance.NEWS;
  }

  /** An event, as the log tells it. */
  default String describe(Event event, Moment moment) {
    return event.describe(moment::nameOf);
  }

  /** Why a move is illegal, as its player is told. */
  default String explain(View view, Move move) {
    return Violation.explain(view.check(move));
  }

  /** Adds hints for one player. They take some thought, so no table is locked meanwhile. */
  default void advise(ObjectNode advice, Moment moment, Seat seat, BotOptions options) {
    View view = moment.viewFor(seat);
    ArrayNode hints = advice.putArray("hints");
    if (view.listsMoves()) {
      Advisor.of(view.rules(), options).hints(view, seat).stream()
          .limit(1)
          .forEach(
              hint ->
                  hints
                      .addObject()
                      .put("label", view.formatMove(hint.move()))
                      .put("reason", hint.describe(moment.wording())));
    }
  }

  /** Whether the library has bots for the game. Its general bot needs the moves to be listed. */
  default boolean hasBots(Rules rules) {
    try {
      return rules.deal(2).view().listsMoves();
    } catch (IllegalArgumentException e) {
      return false; // It is not a game for two.
    }
  }

  /** Whether a player can move without end, and so could ask for new hints without end. */
  default boolean hasEndlessMoves() {
    return true;
  }

  /** The clock that the game runs on, besides any that the host chooses. */
  default TimeControl clock() {
    return TimeControl.none();
  }
}
