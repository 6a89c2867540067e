package io.github.tilewright.examples.web.games.inkwell;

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
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.examples.web.table.Step;
import io.github.tilewright.scoring.TileSet;
import java.util.Iterator;
import java.util.Optional;

/** Inkwell's part of a scene. */
final class InkwellScene {
  private InkwellScene() {}

  static void addTo(ObjectNode scene, Step step, Optional<Seat> you) {
    InkwellView view = (InkwellView) step.view();
    TileSet set = view.rules().tiles();
    scene.put("rackSize", view.rules().rackSize());
    scene.put("quiet", view.isRoundQuiet());
    ArrayNode inkwell = scene.putArray("inkwell");
    for (Optional<Letter> place : view.inkwell()) {
      inkwell.add(place.map(letter -> Json.tile(letter, set)).orElse(null));
    }
    ArrayNode page = scene.putArray("page");
    view.page().forEach(word -> page.add(word(view, word)));
    you.stream()
        .flatMap(step::since)
        .flatMap(since -> since.events().stream())
        .filter(event -> robbedBy(event).equals(you))
        .map(event -> page.get(((InkwellEvent.WordStolen) event).after().id()))
        .forEach(word -> ((ObjectNode) word).put("wasYours", true));
    for (Seat seat : view.seats()) {
      ArrayNode rack = Scene.playerIn(scene, seat).putArray("rack");
      view.rack(seat).forEach(letter -> rack.add(Json.tile(letter, set)));
    }
    for (Event event : step.events()) {
      if (event instanceof InkwellEvent.WordWritten written) {
        scene.put("freshWord", written.word().id());
      } else if (event instanceof InkwellEvent.WordStolen stolen) {
        scene.put("freshWord", stolen.after().id());
      } else if (event instanceof InkwellEvent.InkwellRefilled refilled) {
        scene.put("freshPlace", refilled.place());
      }
    }
  }

  /** The player who lost a word to another in an event, if anybody did. */
  static Optional<Seat> robbedBy(Event event) {
    return event instanceof InkwellEvent.WordStolen stolen
            && !stolen.before().owner().equals(stolen.after().owner())
        ? Optional.of(stolen.before().owner())
        : Optional.empty();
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
    InkwellMove pass = InkwellMove.pass(screen.seat());
    boolean canPass = view.check(pass).isEmpty();
    ObjectNode json =
        Json.object()
            .put("canConfirm", screen.canConfirm())
            .put("canPass", canPass)
            .put(
                "passEnds",
                canPass && view.isRoundQuiet() && view.guess(tiles -> tiles).play(pass).isOver())
            .put("canTake", canTake(view, screen.seat()))
            .putPOJO("wordsToTake", screen.wordsToTake().stream().map(PageWord::id).toList())
            .putPOJO("codes", screen.violations().stream().map(Violation::code).toList())
            .put("why", Violation.explain(screen.violations()));
    screen.chosenPlace().ifPresent(place -> json.put("place", place));
    screen.chosenWord().ifPresent(word -> json.put("word", word.id()));
    screen.points().ifPresent(points -> json.put("points", points));
    ArrayNode line = json.putArray("line");
    Iterator<Letter> tiles = screen.line().iterator();
    for (String letter : screen.spelling()) {
      line.add(
          screen.isLacking(line.size())
              ? Json.object().put("letter", letter).put("lacking", true)
              : Json.tile(tiles.next(), set));
    }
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

  private static boolean canTake(InkwellView view, Seat seat) {
    return view.inkwell().stream()
        .flatMap(Optional::stream)
        .anyMatch(letter -> view.check(InkwellMove.take(seat, letter.text())).isEmpty());
  }
}
