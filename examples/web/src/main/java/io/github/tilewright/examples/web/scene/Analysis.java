package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Review;
import io.github.tilewright.bots.ReviewedMove;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.json.Json;
import java.util.List;

/** The library's review of a finished game, in words and with the players' names. */
public final class Analysis {
  private Analysis() {}

  /** It has no moves if the game does not list its own, since there is then no best to compare. */
  public static ObjectNode of(GameRecord<?> record, BotOptions options, Wording wording) {
    Advisor advisor = Advisor.of(record.state().rules(), options);
    try {
      return of(advisor.review(record), wording);
    } catch (IllegalArgumentException e) {
      return Json.message("analysis").putPOJO("summary", List.of()).putPOJO("moves", List.of());
    }
  }

  private static ObjectNode of(Review review, Wording wording) {
    ObjectNode json =
        Json.message("analysis")
            .putPOJO("summary", review.summary().stream().map(wording::describe).toList());
    ArrayNode moves = json.putArray("moves");
    for (ReviewedMove move : review.moves()) {
      ObjectNode entry = moves.addObject().putPOJO("scores", move.scores());
      move.grade()
          .ifPresent(
              grade ->
                  entry
                      .put("seat", move.seat().number())
                      .put("move", move.text())
                      .put("grade", grade.toString())
                      .put("verdict", move.describe(wording)));
    }
    return json;
  }
}
