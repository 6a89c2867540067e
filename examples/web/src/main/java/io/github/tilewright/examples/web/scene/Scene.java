package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Player;
import io.github.tilewright.examples.web.table.Step;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.scoring.Score;
import java.util.Optional;

/** Everything that one window shows. It is sent whole, so a client needs only the latest. */
public final class Scene {
  private Scene() {}

  /** A table as a player or a spectator sees it. */
  public static ObjectNode of(GameAdapter game, Moment moment, Optional<Seat> you) {
    View view = moment.view();
    ObjectNode scene =
        summary(moment, you)
            .put("type", "scene")
            .put("lexicon", view.rules().lexicon().name())
            .put("direction", view.rules().tiles().alphabet().isRightToLeft() ? "rtl" : "ltr")
            .putPOJO("rules", view.rules().houseRules())
            .put("yourMoves", you.map(moment.step()::movesOf).orElse(0))
            .put("host", Table.HOST.number())
            .put("bag", view.bagSize());
    moment.clock().ifPresent(clock -> scene.putPOJO("clock", clock));
    if (moment.allowsDraw()) {
      scene.putPOJO("wantDraw", moment.wantDraw().stream().map(Seat::number).toList());
    }
    if (view.isOver()) {
      view.seats().forEach(seat -> addLines(playerIn(scene, seat), view.score(seat)));
    }
    scene.set("log", new Commentary(game, moment, you).log());
    game.draw(scene, moment, you);
    return scene;
  }

  /** An earlier scene of a finished game. */
  public static ObjectNode review(GameAdapter game, Moment moment, Optional<Seat> you) {
    return of(game, moment, you)
        .put("type", "review")
        .put("caption", new Commentary(game, moment, you).lastMove());
  }

  /** The part of a scene that is enough for a list of games. */
  public static ObjectNode summary(Moment moment, Optional<Seat> you) {
    ObjectNode summary =
        Json.message("summary")
            .put("game", moment.view().rules().game())
            .put("title", moment.view().rules().definition().title())
            .put("moves", moment.step().number())
            .put("you", you.map(Seat::number).orElse(0))
            .put("over", moment.view().isOver())
            .put("unanswered", moment.isUnanswered());
    moment.view().howItEnded().ifPresent(ending -> summary.put("ending", ending));
    ArrayNode players = summary.putArray("players");
    moment.players().forEach(player -> players.add(player(moment, player)));
    moment
        .rematch()
        .ifPresent(
            next ->
                summary
                    .putObject("rematch")
                    .put("id", next.id())
                    .put("by", next.offeredBy().number()));
    return summary;
  }

  /** The part of a scene that is about one seat. */
  public static ObjectNode playerIn(ObjectNode scene, Seat seat) {
    return (ObjectNode) scene.path("players").get(seat.number() - 1);
  }

  private static ObjectNode player(Moment moment, Player player) {
    View view = moment.view();
    Seat seat = player.seat();
    ObjectNode json =
        Json.object()
            .put("seat", seat.number())
            .put("name", player.name())
            .put("kind", player.kind())
            .put("open", player.isOpen() && !view.hasResigned(seat) && !view.isOver())
            .put("online", player.isBot() || moment.online().contains(seat))
            .put("resigned", view.hasResigned(seat))
            .put("awaited", view.waitingOn().contains(seat))
            .put("due", view.dueSeats().contains(seat))
            .put("score", view.score(seat).total());
    if (view.isOver()) {
      json.put("won", moment.step().winners().contains(seat));
    }
    view.forfeitReasonOf(seat).ifPresent(reason -> json.put("forfeit", reason));
    if (view.hasResigned(seat)) {
      moment
          .step()
          .backwards()
          .filter(step -> step.isMoveOf(seat))
          .findFirst()
          .flatMap(Step::mover)
          .flatMap(Step.Mover::removedBy)
          .ifPresent(other -> json.put("resignedBy", other.number()));
    }
    return json;
  }

  private static void addLines(ObjectNode player, Score score) {
    ArrayNode lines = player.putArray("lines");
    for (Score.Line line : score.lines()) {
      lines
          .addObject()
          .put("subject", line.subject())
          .put("isWord", line.isWord())
          .put("isBonus", line.isBonus())
          .putPOJO("items", line.items())
          .put("total", line.total());
    }
  }
}
