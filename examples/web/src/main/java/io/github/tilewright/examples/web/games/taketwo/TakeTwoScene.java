package io.github.tilewright.examples.web.games.taketwo;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.scoring.TileSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Take Two's part of a scene. A cell is written as in a record: {@code ROW,COL}. */
final class TakeTwoScene {
  /** The published record for solitaire, with the 100 English tiles. */
  private static final int SOLITAIRE_RECORD = 327;

  private TakeTwoScene() {}

  static void addTo(ObjectNode scene, TakeTwoView view, Optional<Seat> you, List<Event> lastMove) {
    TakeTwo rules = view.rules();
    scene.put("phase", view.phase().toString());
    scene.put("draws", view.draws());
    int playing = (int) view.seats().stream().filter(seat -> !view.hasResigned(seat)).count();
    scene.put("callEnds", rules.callEndsBuilding(view.bagSize(), playing));
    view.finisher().ifPresent(seat -> scene.put("finisher", seat.number()));
    scene.put("dealSize", rules.dealSize()).put("call", Sentences.call(rules));
    scene.putPOJO("keys", Keys.of(rules.tiles().alphabet()));
    scene.putPOJO(
        "alphabet", rules.tiles().alphabet().letters().stream().map(Letter::text).toList());
    if (view.seats().size() == 1 && rules.tiles().equals(TileSet.english())) {
      scene.put("record", SOLITAIRE_RECORD);
    }
    view.seats().forEach(seat -> addPlayer(Scene.playerIn(scene, seat), view, seat));
    for (Event event : lastMove) {
      if (event instanceof TakeTwoEvent.GridLaid laid) {
        scene.put("builder", laid.seat().number());
      }
    }
    if (you.isPresent()) {
      String why = Sentences.explain(view, TakeTwoMove.call(you.get()));
      scene.put("canCall", why.isEmpty()).put("why", why);
      if (rules.dumpSize() > 0) {
        scene.put("canDump", canDump(view, you.get()));
      }
    }
  }

  private static boolean canDump(TakeTwoView view, Seat seat) {
    return view.unplaced(seat).stream()
        .limit(1)
        .anyMatch(tile -> view.check(TakeTwoMove.dump(seat, tile)).isEmpty());
  }

  private static void addPlayer(ObjectNode json, TakeTwoView view, Seat seat) {
    TakeTwo rules = view.rules();
    json.put("ready", view.isReady(seat)).put("stuck", view.isStuck(seat));
    ArrayNode hand = json.putArray("hand");
    view.hand(seat).forEach(tile -> hand.add(Json.tile(tile, rules.tiles())));
    json.set("grid", grid(view.grid(seat), rules.tiles()));
    ArrayNode invalid = json.putArray("invalid");
    for (Run run : view.grid(seat).invalidRuns(rules.lexicon(), rules.minWord())) {
      invalid
          .addObject()
          .put("text", run.text())
          .put("tooShort", Sentences.isTooShort(run, rules))
          .putPOJO("cells", texts(run.cells()));
    }
    view.ending(seat).ifPresent(ending -> addEnding(json, view, seat, ending));
  }

  private static void addEnding(ObjectNode json, TakeTwoView view, Seat seat, Ending ending) {
    json.putPOJO("losses", Loss.of(view, seat, ending));
    json.putPOJO("lifted", texts(ending.lifted().tiles().keySet()));
    ArrayNode pieces = json.putArray("pieces");
    Optional<Crossword> counted = ending.counted();
    for (Crossword piece : ending.pieces()) {
      pieces
          .addObject()
          .putPOJO("cells", texts(piece.tiles().keySet()))
          .putPOJO("words", piece.runs().stream().map(Run::text).toList())
          .put("score", ending.scoreKeeping(piece).total())
          .put("counted", counted.equals(Optional.of(piece)));
    }
  }

  static ObjectNode grid(Crossword grid, TileSet set) {
    ObjectNode json = Json.object();
    grid.tiles().forEach((cell, tile) -> json.set(cell.toString(), Json.tile(tile, set)));
    return json;
  }

  private static List<String> texts(Collection<?> things) {
    return things.stream().map(Object::toString).toList();
  }
}
