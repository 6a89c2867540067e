package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import java.util.Map;

/** A player who moves through the protocol. */
final class Hands {
  private final Client.Socket socket;
  private int lastId;

  Hands(Client.Socket socket) throws InterruptedException {
    this.socket = socket;
    socket.await("scene");
  }

  /** Makes some moves, each of which must be accepted. */
  Hands play(String... moves) throws InterruptedException {
    for (String move : moves) {
      int id = ++lastId;
      socket.send(Map.of("type", "move", "move", move, "id", id));
      JsonNode answer = socket.await(each -> each.has("code") || each.path("ack").asInt() == id);
      assertThat(answer.path("message").asText()).as(move).isEmpty();
    }
    return this;
  }

  void send(Map<String, ?> message) {
    socket.send(message);
  }

  /** Waits until somebody else has made the game's nth move. */
  void awaitMove(int number) throws InterruptedException {
    socket.await(scene -> scene.path("moves").asInt() >= number);
  }

  void leave() {
    socket.close();
  }
}
