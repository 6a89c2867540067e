package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Player;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.scoring.Score;
import java.util.Optional;

/** Everything that one window shows. It is sent whole each time, so any one of them will do. */
public final class Scene {
  private Scene() {}

  /**
   * A table as a player or a spectator sees it.
   *
   * @param screen what the player is preparing, in Inkwell
   */
  public static ObjectNode of(Moment moment, Optional<Seat> you, Optional<InkwellScreen> screen) {
    View view = moment.view();
    ObjectNode scene =
        Json.message("scene")
            .put("game", view.rules().game())
            .put("lexicon", view.rules().lexicon().name())
            .putPOJO("rules", view.rules().houseRules())
            .put("moves", moment.step().number())
            .put("you", you.map(Seat::number).orElse(0))
            .put("host", Table.HOST.number())
            .put("bag", view.bagSize())
            .put("over", view.isOver());
    ArrayNode players = scene.putArray("players");
    moment.players().forEach(player -> players.add(player(moment, player)));
    scene.set("log", Commentary.of(moment, you));
    if (view instanceof InkwellView inkwell) {
      InkwellScene.addTo(scene, inkwell, moment.step().events());
      screen.ifPresent(own -> scene.set("screen", InkwellScene.screen(own)));
    } else if (view instanceof TakeTwoView takeTwo) {
      TakeTwoScene.addTo(scene, takeTwo, you, moment.step().events());
    }
    return scene;
  }

  /** The part of a scene that is about one seat. */
  static ObjectNode playerIn(ObjectNode scene, Seat seat) {
    return (ObjectNode) scene.path("players").get(seat.number() - 1);
  }

  private static ObjectNode player(Moment moment, Player player) {
    View view = moment.view();
    Seat seat = player.seat();
    Score score = view.score(seat);
    ObjectNode json =
        Json.object()
            .put("seat", seat.number())
            .put("name", player.name())
            .put("kind", player.kind())
            .put("open", player.isOpen() && !view.hasResigned(seat) && !view.isOver())
            .put("online", player.isBot() || moment.online().contains(seat))
            .put("resigned", view.hasResigned(seat))
            .put("awaited", view.waitingOn().contains(seat))
            .put("score", score.total());
    if (view.isOver()) {
      json.put("won", view.winners().contains(seat));
      ArrayNode lines = json.putArray("lines");
      for (Score.Line line : score.lines()) {
        lines
            .addObject()
            .put("subject", line.subject())
            .put("isWord", line.isWord())
            .putPOJO("items", line.items())
            .put("total", line.total());
      }
    }
    return json;
  }
}
