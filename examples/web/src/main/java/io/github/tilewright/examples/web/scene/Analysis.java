package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.bots.Review;
import io.github.tilewright.bots.ReviewedMove;
import io.github.tilewright.core.Wording;
import io.github.tilewright.examples.web.json.Json;

/** The library's review of a finished game, in words and with the players' names. */
public final class Analysis {
  private Analysis() {}

  public static ObjectNode of(Review review, Wording wording) {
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
