package io.github.tilewright.examples.web.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.Optional;

/** What a player is preparing in one window, for a game whose taps and keys the server reads. */
public interface Controls {
  Controls NONE = new Controls() {};

  /** Catches up with the game, and adds what is being prepared to its scene. */
  default void draw(ObjectNode scene, View view) {}

  /** The move that a tap or key makes. What was prepared stays until that move has been played. */
  default Optional<Move> apply(Request gesture) {
    throw Refusal.badRequest("this game takes moves, not taps and keys");
  }
}
