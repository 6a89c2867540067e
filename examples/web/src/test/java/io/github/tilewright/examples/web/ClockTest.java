package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Clocks and draws, through the protocol. A clock has hours, so that real time does not matter. */
class ClockTest extends ServerFixture {
  private Seated timed(String game, String clock, String... rivals) throws Exception {
    return open(Map.of("game", game, "clock", clock, "rivals", List.of(rivals), "name", "Ada"));
  }

  private void skipHours(int hours) {
    site.skip(Duration.ofHours(hours));
  }

  private static long hoursLeft(JsonNode scene, int seat) {
    return Math.round(scene.at("/clock/seats/" + (seat - 1) + "/left").asLong() / 3.6e6);
  }

  private JsonNode watch(Seated seated) throws InterruptedException {
    return connect(new Seated(seated.id(), null)).await("scene");
  }

  @Test
  void aClockRunsFromWhenAllAreThereAndStopsWhileTheServerIsDown() throws Exception {
    Seated host = timed("inkwell", "10h+1h", "person");
    Client.Socket ada = sit(host);
    skipHours(2);
    Seated guest = join(host);
    skipHours(2);
    assertThat(watch(host).at("/clock/paused").asBoolean()).isTrue();
    assertThat(hoursLeft(connect(guest).await("scene"), 1)).isEqualTo(10);

    skipHours(3);
    ada.send(move("pass"));
    assertThat(hoursLeft(sceneAfter(ada, 1), 1)).isEqualTo(8);
    restart(Limits.STANDARD, new Site.HastyBots());
    skipHours(99);

    ada = connect(host);
    JsonNode back = ada.await("scene");
    assertThat(List.of(hoursLeft(back, 1), hoursLeft(back, 2))).containsExactly(8L, 10L);
    assertThat(back.at("/clock/seats/1/running").asBoolean()).isTrue();
    skipHours(10);
    JsonNode end = sceneAfter(ada, 2);
    assertThat(end.path("ending").asText()).isEqualTo("forfeit");
    assertThat(end.at("/players/1/forfeit").asText()).isEqualTo("time");
    assertThat(site.client().get("/api/tables/" + host.id() + "/record").body())
        .endsWith("1 pass\nhost forfeit 2 time\n");

    JsonNode rematch =
        site.client().post("/api/tables/" + host.id() + "/rematch", Map.of("token", host.token()));
    JsonNode next = connect(new Seated(rematch.path("id").asText(), host.token())).await("scene");
    assertThat(next.at("/clock/control").asText()).isEqualTo("10h+1h");
    assertThat(next.at("/clock/paused").asBoolean()).isTrue();
  }

  @Test
  void aLateMoveIsStaleAndTheClocksOwnMovesComeBackAfterARestart() throws Exception {
    Seated host = timed("inkwell", "2h/move", "person", "person");
    Client.Socket ada = sit(host);
    sit(join(host));
    sit(join(host));
    skipHours(5);
    assertThat(refusalOf(ada, Map.of("type", "move", "move", "pass", "after", 0)))
        .isEqualTo("stale");
    JsonNode before = watch(host);
    assertThat(before.at("/log/1/text").asText())
        .isEqualTo("Ada ran out of time for a move. Ada passed.");
    restart(Limits.STANDARD, new Site.HastyBots());

    assertThat(watch(host).path("log")).isEqualTo(before.path("log"));
  }

  /** As if a later release would have played another move for a player who ran out of time. */
  @Test
  void theClocksMovesAreReadAsTheyWereStoredAndStillCountTowardsAForfeit() throws Exception {
    site.stack("RATESOINL");
    Seated host = timed("inkwell", "2h0.0000005s/move,forfeit:2", "person");
    Client.Socket ada = sit(host);
    sit(join(host));
    skipHours(3);
    assertThat(refusalOf(ada, move("take R"))).isEqualTo("not-your-turn");
    site.close();
    try (var db = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("games.db"));
        var statement = db.createStatement()) {
      assertThat(statement.executeUpdate("UPDATE moves SET text = 'take L'")).isEqualTo(1);
    }
    site = new Site(folder);

    ada = connect(host);
    assertThat(ada.await("scene").at("/log/0/text").asText())
        .isEqualTo("Ada ran out of time for a move. Ada took L.");
    skipHours(4);
    ada.send(move("pass"));
    assertThat(sceneAfter(ada, 3).at("/players/0/forfeit").asText()).isEqualTo("absent");
  }

  @Test
  void aDrawOfferLapsesWhenAPlayerGoesOut() throws Exception {
    Seated host = open("inkwell", "person", "person");
    join(host);
    join(host);
    Client.Socket ada = sit(host);
    ada.send(Map.of("type", "offer-draw"));
    ada.await(scene -> scene.path("wantDraw").size() == 1);
    ada.send(move("resign"));

    assertThat(sceneAfter(ada, 1).path("wantDraw")).hasToString("[]");
  }

  @Test
  void timeSpentSinceTheLastMoveOutlivesARestartAndNobodyAwayIsCharged() throws Exception {
    Seated host = timed("take-two", "2h/move,10h/game");
    Client.Socket ada = sit(host);
    skipHours(3);
    sceneAfter(ada, 1);
    restart(Limits.STANDARD, new Site.HastyBots());
    assertThat(hoursLeft(watch(host), 1)).isEqualTo(1);

    Client.Socket watcher = sit(new Seated(host.id(), null));
    ada = sit(host);
    ada.send(move("lay -"));
    sceneAfter(watcher, 2);
    ada.close();
    watcher.await(scene -> scene.at("/clock/paused").asBoolean());
    skipHours(99);
    restart(Limits.STANDARD, new Site.HastyBots());
    JsonNode back = connect(host).await("scene");
    assertThat(back.path("moves").asInt()).isEqualTo(2);
    assertThat(hoursLeft(back, 1)).isEqualTo(2);
  }

  @Test
  void aClockThatDoesNotSuitIsNotOfferedAndIsRefusedWithItsCause() throws Exception {
    JsonNode games = new ObjectMapper().readTree(site.client().get("/api/games").body());
    assertThat(games.at("/inkwell/clocks").has("5m+2s")).isTrue();
    assertThat(games.at("/take-two/clocks").fieldNames())
        .toIterable()
        .contains("10m/game")
        .doesNotContain("5m+2s", "4s/flip");
    assertThat(games.at("/anagrams/clocks").has("4s/flip")).isTrue();

    for (String clock : List.of("5m+2s", "soon", "-1m/game")) {
      JsonNode refusal =
          tryOpen(Map.of("game", "take-two", "rivals", List.of("person"), "clock", clock));
      assertThat(code(refusal)).as(clock).isEqualTo("bad-request");
    }
  }

  @Test
  void aDrawTakesEveryPlayerAndNoTextIsARuling() throws Exception {
    Map<String, String> offer = Map.of("type", "offer-draw");
    assertThat(refusalOf(sit(open("inkwell", "greedy")), offer)).isEqualTo("no-draw");
    Seated host = open("inkwell", "person", "person");
    List<Client.Socket> all = List.of(sit(host), sit(join(host)), sit(join(host)));
    Client.Socket ada = all.get(0);
    assertThat(refusalOf(ada, move("host draw"))).isEqualTo("bad-request");

    ada.send(offer);
    all.get(1).send(offer);
    ada.await(scene -> scene.path("wantDraw").size() == 2);
    all.get(2).send(Map.of("type", "decline-draw"));
    ada.await(scene -> scene.has("wantDraw") && scene.path("wantDraw").isEmpty());
    all.forEach(player -> player.send(offer));
    sceneAfter(ada, 1);
    restart(Limits.STANDARD, new Site.HastyBots());

    JsonNode end = watch(host);
    assertThat(end.path("ending").asText()).isEqualTo("draw");
    assertThat(end.path("players").findValuesAsText("won")).containsExactly("true", "true", "true");
    assertThat(
            GameRecord.parse(site.client().get("/api/tables/" + host.id() + "/record").body())
                .moves())
        .containsExactly(Ruling.draw());
  }
}
