package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Windows that return after a dropped connection, and tables that return for a rematch. */
class ComingBackTest extends ServerFixture {
  private Client.Socket hello(Seated seated, String window) {
    Client.Socket socket = site.client().connect(seated.id());
    socket.send(Map.of("type", "hello", "token", seated.token(), "window", window));
    return socket;
  }

  private static Map<String, ?> tap(int id, String seen) {
    return Map.of("type", "tap", "on", "inkwell", "index", 0, "seen", seen, "id", id);
  }

  @Test
  void aWindowKeepsItsChoiceAndEachActionIsTakenOnceInOrder() throws Exception {
    site.stack("EEEEEEEEE EE");
    Seated host = open("inkwell");
    Client.Socket first = hello(host, "");
    String window = first.await("welcome").path("window").asText();
    first.send(tap(1, "E"));
    first.await(scene -> scene.path("ack").asInt() == 1);

    Client.Socket second = hello(host, window);
    assertThat(second.await("welcome").path("window").asText()).isEqualTo(window);
    assertThat(second.await("scene").at("/screen/place").asInt(-1)).isZero();
    for (int id : List.of(1, 3, 2, 2, 3)) {
      second.send(tap(id, "E"));
    }
    JsonNode scene = second.await(each -> each.path("ack").asInt() == 3);
    assertThat(scene.path("moves").asInt()).isEqualTo(1);
    assertThat(scene.at("/screen/place").asInt(-1)).isZero();
    assertThat(refusalOf(second, tap(4, "Q"))).isEqualTo("stale");
  }

  @Test
  void thereIsOneRematchWhichEveryTokenPlays() throws Exception {
    Seated host = open("take-two", "person");
    Seated guest = join(host);
    Client.Socket socket = sit(host);
    assertThat(code(rematch(guest))).isEqualTo("not-over");
    socket.send(move("resign"));
    JsonNode end = sceneAfter(socket, 1);
    assertThat(code(rematch(new Seated(host.id(), "guess")))).isEqualTo("bad-token");

    String id = rematch(guest).path("id").asText();
    assertThat(socket.await("scene").at("/rematch/id").asText()).isEqualTo(id);
    restart(Limits.STANDARD, new Site.HastyBots());

    assertThat(rematch(host).path("id").asText()).isEqualTo(id);
    JsonNode next = connect(new Seated(id, guest.token())).await("scene");
    assertThat(next.path("you").asInt()).isEqualTo(2);
    assertThat(next.path("players").findValuesAsText("name")).containsExactly("Ada", "Bo");
    assertThat(next.path("rules")).isEqualTo(end.path("rules"));
    assertThat(next.path("moves").asInt()).isZero();
  }

  private JsonNode rematch(Seated seated) throws Exception {
    return site.client()
        .post("/api/tables/" + seated.id() + "/rematch", Map.of("token", seated.token()));
  }

  @Test
  void aRepeatedRequestGetsTheSameGameAndTheSameSeatEvenAfterARestart() throws Exception {
    Map<String, ?> start =
        Map.of("game", "inkwell", "rivals", List.of("person", "person"), "token", "a".repeat(32));
    JsonNode opened = tryOpen(start);
    String seats = "/api/tables/" + opened.path("id").asText() + "/seats";
    JsonNode joined = site.client().post(seats, Map.of("token", "b".repeat(32)));
    restart(Limits.STANDARD, new Site.HastyBots());

    assertThat(tryOpen(start)).isEqualTo(opened);
    assertThat(site.client().post(seats, Map.of("token", "b".repeat(32)))).isEqualTo(joined);
    assertThat(code(site.client().post(seats, Map.of("token", "b")))).isEqualTo("bad-request");
    JsonNode scene = connect(new Seated(opened.path("id").asText(), "b".repeat(32))).await("scene");
    assertThat(scene.path("you").asInt()).isEqualTo(2);
    assertThat(scene.at("/players/2/open").asBoolean()).isTrue();
  }
}
