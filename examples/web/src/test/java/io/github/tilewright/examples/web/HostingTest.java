package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Seats, secrets, storage and bots, through the protocol. */
class HostingTest extends ServerFixture {
  @Test
  void gamesDefaultToTheRulesThatSuitPeople() throws Exception {
    assertThat(connect(open("inkwell", "person")).await("scene").at("/rules/pass").asText())
        .isEqualTo("free");
    assertThat(connect(open("take-two", "person")).await("scene").at("/rules/check-words").asText())
        .isEqualTo("on-call");
  }

  @Test
  void onlyASeatsOwnTokenPlaysIt() throws Exception {
    Seated host = open("inkwell", "person");
    String foreign = open("inkwell").token();

    for (String token : List.of("", "guess", foreign)) {
      assertThat(code(connect(new Seated(host.id(), token)).await("dismissed")))
          .isEqualTo("bad-token");
    }
    assertThat(refusalOf(connect(new Seated(host.id(), null)), move("pass"))).isEqualTo("no-seat");
    assertThat(refusalOf(connect(join(host)), move("pass"))).isEqualTo("not-your-turn");
    assertThat(code(tryJoin(host, "Cy"))).isEqualTo("table-full");
    assertThat(code(connect(new Seated("nowhere", null)).await("dismissed")))
        .isEqualTo("no-such-table");
  }

  @Test
  void theDatabaseHoldsNoToken() throws Exception {
    Seated host = open("inkwell");
    restart(Limits.STANDARD, new Site.HastyBots());

    assertThat(Files.readString(folder.resolve("games.db"), StandardCharsets.ISO_8859_1))
        .contains(host.id())
        .doesNotContain(host.token());
  }

  @Test
  void noReplyDependsOnTheOrderOfUnseenTiles() throws Exception {
    assertThat(replies("inkwell", "CATSEDOGW R XYZQ", "take C"))
        .isEqualTo(replies("inkwell", "CATSEDOGW R QZYX", "take C"))
        .isNotEqualTo(replies("inkwell", "CATSEDOGW X RYZQ", "take C"));
    assertThat(replies("take-two", "CATSE DOGWR XY", "ready"))
        .isEqualTo(replies("take-two", "YXRWG ODEST AC", "ready"));
  }

  private List<String> replies(String game, String bag, String move) throws Exception {
    site.stack(bag);
    Seated host = open(game, "person");
    Client.Socket socket = connect(host);
    List<String> replies = new ArrayList<>(List.of(socket.await("scene").toString()));
    socket.send(move(move));
    replies.add(socket.await("scene").toString());
    socket.send(Map.of("type", "advise"));
    replies.add(socket.await("advice").toString());
    assertThat(refusalOf(socket, Map.of("type", "review", "step", 0))).isEqualTo("not-over");
    assertThat(refusalOf(socket, Map.of("type", "analyse"))).isEqualTo("not-over");
    assertThat(site.client().get("/api/tables/" + host.id() + "/record").statusCode())
        .isEqualTo(403);
    return replies;
  }

  @Test
  void aRepeatedMoveIsPlayedOnce() throws Exception {
    site.stack("EEEEEEEEEE");
    Client.Socket socket = sit(open("inkwell"));
    Map<String, ?> take = Map.of("type", "move", "move", "take E", "after", 0);
    socket.send(take);

    assertThat(refusalOf(socket, take)).isEqualTo("stale");
    assertThat(refusalOf(socket, Map.of("type", "move", "move", "?", "after", 0)))
        .isEqualTo("stale");
    assertThat(socket.await("scene").path("moves").asInt()).isEqualTo(1);
  }

  @Test
  void aMoveThatCannotBeStoredIsNotPlayed() throws Exception {
    Client.Socket socket = sit(open("inkwell", "person"));
    site.loseDatabase();

    assertThat(refusalOf(socket, move("pass"))).isEqualTo("server-fault");
    assertThat(socket.await("scene").path("moves").asInt()).isZero();
  }

  @Test
  void aChoiceOutlivesTheRefusalOfItsMove() throws Exception {
    Client.Socket socket = sit(open("inkwell", "person"));
    Map<String, ?> tap = Map.of("type", "tap", "on", "inkwell", "index", 2);
    socket.send(tap);
    site.loseDatabase();

    assertThat(refusalOf(socket, tap)).isEqualTo("server-fault");
    assertThat(socket.await("scene").at("/screen/place").asInt()).isEqualTo(2);
  }

  @Test
  void aSpectatorsArrivalSendsThePlayersNothing() throws Exception {
    Seated host = open("inkwell", "person");
    Client.Socket player = sit(host);
    sit(new Seated(host.id(), null)).close();
    player.send(move("pass"));

    assertThat(player.await("scene").path("moves").asInt()).isEqualTo(1);
  }

  @Test
  void aGameAndItsBotGoOnAfterARestart() throws Exception {
    Seated host = open("inkwell", "greedy");
    Client.Socket socket = sit(host);
    socket.send(move("pass"));
    JsonNode before = sceneAfter(socket, 2);
    restart(Limits.STANDARD, new Site.HastyBots());

    socket = connect(host);
    assertThat(socket.await("scene")).isEqualTo(before);
    socket.send(move("pass"));
    assertThat(sceneAfter(socket, 4).at("/log/0/text").asText()).startsWith("Greedy ");
  }

  @Test
  void namesAreKeptAsTextOnOneLine() throws Exception {
    Seated host = open("inkwell", "person", "person");
    String token = tryJoin(host, " '); DROP\n\u202e<b>é😀 ").path("token").asText();
    assertThat(code(tryJoin(host, "x".repeat(21)))).isEqualTo("bad-request");
    tryJoin(host, "Ada");
    Client.Socket socket = sit(host);
    sit(new Seated(host.id(), token)).send(move("resign"));
    socket.send(move("resign"));
    sceneAfter(socket, 2);

    String record = site.client().get("/api/tables/" + host.id() + "/record").body();
    assertThat(GameRecord.parse(record).names())
        .containsEntry(Seat.of(2), "'); DROP <b>é😀")
        .containsEntry(Seat.of(3), "Ada 3");
  }

  @Test
  void slowBotsHoldUpNobodyAndBrokenOnesResign() throws Exception {
    int slow = 12;
    CountDownLatch thinking = new CountDownLatch(slow);
    CountDownLatch released = new CountDownLatch(1);
    restart(
        Limits.STANDARD,
        new Site.HastyBots() {
          @Override
          public Bot create(Rules rules, String level) {
            if (level.equals("beginner")) {
              throw new IllegalStateException("this test's bot is meant to fail");
            }
            return (view, seat) -> {
              thinking.countDown();
              Uninterruptibles.awaitUninterruptibly(released);
              return Optional.empty();
            };
          }
        });
    try {
      for (int i = 0; i < slow; i++) {
        connect(open("inkwell", "expert")).send(move("pass"));
      }
      assertThat(Uninterruptibles.awaitUninterruptibly(thinking, Duration.ofMinutes(1))).isTrue();

      Client.Socket other = sit(open("inkwell", "beginner"));
      other.send(move("pass"));
      assertThat(sceneAfter(other, 2).at("/log/0/text").asText())
          .isEqualTo("Beginner resigned. Ada won.");
    } finally {
      released.countDown();
    }
  }

  @Test
  void aWordIsExposedOnlyToARivalWithRoomForTheLetter() throws Exception {
    site.stack("CATSQVZJK");
    JsonNode opened =
        tryOpen(Map.of("game", "inkwell", "rivals", List.of("person"), "rules", Map.of("rack", 4)));
    Seated seated = new Seated(opened.path("id").asText(), opened.path("token").asText());
    List<Client.Socket> players = List.of(sit(seated), sit(join(seated)));
    List<String> moves =
        List.of("take C", "take Q", "take A", "take V", "take T", "take Z", "write CAT", "take J");
    List<JsonNode> risks = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      players.get(i % 2).send(move(moves.get(i)));
      sceneAfter(players.get(0), i + 1);
      if (i >= moves.indexOf("write CAT")) {
        players.get(0).send(Map.of("type", "advise"));
        risks.add(players.get(0).await("advice").at("/risks/0/level"));
      }
    }

    assertThat(risks).extracting(JsonNode::asText).containsExactly("soon", "none");
  }

  @Test
  void scriptsAreKeptByBrowsersOnlyUntilTheServerRestarts() throws Exception {
    String script = scriptOfFrontPage();
    assertThat(site.client().get(script).headers().allValues("Cache-Control"))
        .containsExactly("max-age=604800, immutable");
    assertThat(site.client().get("/").headers().allValues("Cache-Control"))
        .containsExactly("no-cache");
    restart(Limits.STANDARD, new Site.HastyBots());

    assertThat(scriptOfFrontPage()).isNotEqualTo(script);
  }

  private String scriptOfFrontPage() throws Exception {
    return site.client().get("/").body().replaceFirst("(?s).*<script [^>]*src=\"([^\"]+).*", "$1");
  }

  @Test
  void aGameThatDoesNotListItsMovesHasAnEmptyReview() throws Exception {
    Client.Socket socket = sit(open("peek"));
    socket.send(move("done"));
    sceneAfter(socket, 1);
    socket.send(Map.of("type", "analyse"));

    assertThat(socket.await(any -> true).path("moves").toString()).isEqualTo("[]");
  }
}
