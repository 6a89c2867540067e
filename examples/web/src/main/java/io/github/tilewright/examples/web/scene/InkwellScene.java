package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Optional;

/** Inkwell's part of a scene. */
final class InkwellScene {
  private InkwellScene() {}

  static void addTo(ObjectNode scene, InkwellView view, List<Event> lastMove) {
    TileSet set = view.rules().tiles();
    scene.put("rackSize", view.rules().rackSize());
    scene.put("quiet", view.isRoundQuiet());
    ArrayNode inkwell = scene.putArray("inkwell");
    for (Optional<Letter> place : view.inkwell()) {
      inkwell.add(place.map(letter -> Json.tile(letter, set)).orElse(null));
    }
    ArrayNode page = scene.putArray("page");
    view.page().forEach(word -> page.add(word(view, word)));
    for (Seat seat : view.seats()) {
      ArrayNode rack = Scene.playerIn(scene, seat).putArray("rack");
      view.rack(seat).forEach(letter -> rack.add(Json.tile(letter, set)));
    }
    for (Event event : lastMove) {
      if (event instanceof InkwellEvent.WordWritten written) {
        scene.put("freshWord", written.word().id());
      } else if (event instanceof InkwellEvent.WordStolen stolen) {
        scene.put("freshWord", stolen.after().id());
      } else if (event instanceof InkwellEvent.InkwellRefilled refilled) {
        scene.put("freshPlace", refilled.place());
      }
    }
  }

  private static ObjectNode word(InkwellView view, PageWord word) {
    ObjectNode json =
        Json.object()
            .put("id", word.id())
            .put("text", word.toString())
            .put("owner", word.owner().number())
            .put("flourishes", word.flourishes())
            .put("worth", view.worth(word));
    ArrayNode tiles = json.putArray("tiles");
    for (int i = 0; i < word.word().length(); i++) {
      tiles.add(Json.tile(word.word().letterAt(i), view.rules().tiles()));
    }
    return json;
  }

  static ObjectNode screen(InkwellScreen screen) {
    InkwellView view = screen.view();
    TileSet set = view.rules().tiles();
    ObjectNode json =
        Json.object()
            .put("canConfirm", screen.canConfirm())
            .put("canPass", view.check(InkwellMove.pass(screen.seat())).isEmpty())
            .put("why", Violation.explain(screen.violations()));
    screen.chosenPlace().ifPresent(place -> json.put("place", place));
    screen.chosenWord().ifPresent(word -> json.put("word", word.id()));
    screen.points().ifPresent(points -> json.put("points", points));
    ArrayNode line = json.putArray("line");
    screen.line().forEach(letter -> line.add(Json.tile(letter, set)));
    ArrayNode rack = json.putArray("rack");
    ArrayNode lent = json.putArray("lent");
    for (int i = 0; i < screen.letters().size(); i++) {
      (i < view.rack(screen.seat()).size() ? rack : lent)
          .add(
              Json.tile(screen.letters().get(i), set)
                  .put("index", i)
                  .put("used", screen.isInLine(i)));
    }
    return json;
  }
}
