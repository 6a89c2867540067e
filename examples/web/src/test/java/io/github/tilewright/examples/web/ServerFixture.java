package io.github.tilewright.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Opponents;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the protocol share: a server, and short ways to talk to it. */
abstract class ServerFixture {
  record Seated(String id, String token) {}

  @TempDir Path folder;
  Site site;

  @BeforeEach
  void start() {
    site = new Site(folder);
  }

  @AfterEach
  void stop() {
    site.close();
  }

  void restart(Limits limits, Opponents opponents) {
    site.close();
    site = new Site(folder, limits, opponents);
  }

  JsonNode tryOpen(Map<String, ?> settings) throws Exception {
    return site.client().post("/api/tables", settings);
  }

  Seated open(String game, String... rivals) throws Exception {
    return open(Map.of("game", game, "rivals", List.of(rivals), "name", "Ada"));
  }

  Seated open(Map<String, ?> settings) throws Exception {
    JsonNode opened = tryOpen(settings);
    return new Seated(opened.required("id").asText(), opened.required("token").asText());
  }

  JsonNode tryJoin(Seated host, String name) throws Exception {
    return site.client().post("/api/tables/" + host.id() + "/seats", Map.of("name", name));
  }

  Seated join(Seated host) throws Exception {
    return new Seated(host.id(), tryJoin(host, "Bo").required("token").asText());
  }

  Client.Socket connect(Seated seated) {
    return site.client().connect(seated.id(), seated.token());
  }

  /** Connects, and waits until the server has the player at the table. */
  Client.Socket sit(Seated seated) throws InterruptedException {
    Client.Socket socket = connect(seated);
    socket.await("scene");
    return socket;
  }

  static Map<String, String> move(String text) {
    return Map.of("type", "move", "move", text);
  }

  static JsonNode sceneAfter(Client.Socket socket, int moves) throws InterruptedException {
    return socket.await(scene -> scene.path("moves").asInt(-1) >= moves);
  }

  static String refusalOf(Client.Socket socket, Object message) throws InterruptedException {
    socket.send(message);
    return code(socket.await("refused"));
  }

  static String code(JsonNode refusal) {
    return refusal.path("code").asText();
  }
}
