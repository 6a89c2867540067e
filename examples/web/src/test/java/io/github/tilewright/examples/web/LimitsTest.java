package io.github.tilewright.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.examples.web.table.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the server refuses, and that it says why. */
class LimitsTest extends ServerFixture {
  private static final Duration LONG = Duration.ofDays(1);
  private static final String UPGRADE =
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
          + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  @Test
  void otherOriginsAreRefused() throws Exception {
    String here = site.address().getAuthority();
    String socket = "/api/tables/" + open("inkwell").id() + "/socket";

    for (String origin : List.of("http://" + here, Site.PROXY)) {
      assertThat(status("/api/games", here, "Origin: " + origin + "\r\n")).isEqualTo("200");
      assertThat(status(socket, here, "Origin: " + origin + "\r\n" + UPGRADE)).isEqualTo("101");
    }
    for (String origin : List.of("http://other.example", "http://127.0.0.1:1", "null")) {
      assertThat(status("/api/games", here, "Origin: " + origin + "\r\n")).isEqualTo("403");
      assertThat(status(socket, here, "Origin: " + origin + "\r\n" + UPGRADE)).isEqualTo("403");
    }
    assertThat(status("/", "other.example", "")).isEqualTo("403");
    assertThat(status("/", "games.example", "")).isEqualTo("200");
    assertThat(status("/", "games.example:443", "Origin: " + Site.PROXY + "\r\n")).isEqualTo("200");
    assertThat(status("/", "games.example:8443", "")).isEqualTo("403");
    assertThat(status("/nothing", here, "")).isEqualTo("404");
    assertThat(site.client().get("/api/nothing").body()).contains("no-such-route");
  }

  @Test
  void theServerAnswersToAddressesAndToTheNamesItWasGiven() throws Exception {
    site.close();
    InetAddress named = InetAddress.getByAddress("Den.example", new byte[] {127, 0, 0, 1});
    site = new Site(folder, Limits.STANDARD, new Site.HastyBots(), named, Languages.BUNDLED);

    for (String host : List.of("den.example:80", "LOCALHOST", "192.0.2.7:7070", "[2001:db8::7]")) {
      assertThat(status("/", host, "")).as(host).isEqualTo("200");
    }
    for (String host : List.of("other.example:80", "127.0.0.1.example", "localhost.example")) {
      assertThat(status("/", host, "")).as(host).isEqualTo("403");
    }
  }

  /** By hand, since the JDK's client will not set these headers. */
  private String status(String path, String host, String headers) throws IOException {
    try (Socket socket = new Socket()) {
      return request(socket, path, host, headers);
    }
  }

  private String request(Socket socket, String path, String host, String headers)
      throws IOException {
    socket.connect(new InetSocketAddress(site.address().getHost(), site.address().getPort()));
    String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n";
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
        .readLine()
        .split(" ")[1];
  }

  @Test
  void aClientThatStopsReadingIsCutOffWhileItsGameGoesOn() throws Exception {
    // Big hands make big scenes, which fill the socket's buffers in fewer moves.
    Seated host =
        open(Map.of("game", "take-two", "rivals", List.of("person"), "rules", Map.of("deal", 50)));
    Seated guest = join(host);
    byte[] hello = ("{\"type\":\"hello\",\"token\":\"" + guest.token() + "\"}").getBytes(UTF_8);
    Client.Socket reader = sit(host);
    try (Client.Socket earlier = sit(guest)) {
      earlier.send(move("ready"));
      reader.send(move("ready"));
      sceneAfter(reader, 2);
    }
    reader.await(each -> !each.at("/players/1/online").asBoolean());
    try (Socket deaf = new Socket()) {
      deaf.setReceiveBufferSize(1024);
      request(deaf, "/api/tables/" + host.id() + "/socket", "localhost", UPGRADE);
      // One text frame, masked with zeros.
      deaf.getOutputStream()
          .write(new byte[] {(byte) 0x81, (byte) (0x80 | hello.length), 0, 0, 0, 0});
      deaf.getOutputStream().write(hello);
      JsonNode scene = reader.await(each -> each.at("/players/1/online").asBoolean());

      for (int moves = 3; scene.at("/players/1/online").asBoolean(); moves++) {
        assertThat(moves).isLessThan(Limits.STANDARD.moves());
        reader.send(move("lay -"));
        scene = sceneAfter(reader, moves);
      }
    }
  }

  @Test
  void badSettingsAreRefusedWithTheirCause() throws Exception {
    Map<Map<String, ?>, String> causes =
        Map.of(
            Map.of(), "\"game\" must be text",
            Map.of("game", "chess"), "the games are inkwell, take-two, anagrams and peek",
            Map.of("game", "inkwell", "rivals", "expert"), "\"rivals\" must be a list",
            Map.of("game", "inkwell", "rivals", List.of("")), "a rival is a person, or one of",
            Map.of("game", "inkwell", "rivals", Collections.nCopies(8, "person")), "1 to 8 players",
            Map.of("game", "inkwell", "lexicon", "../x"), "the lexicons are",
            Map.of("game", "inkwell", "rules", Map.of("rack", 99)), "rack",
            Map.of("game", "take-two", "rules", Map.of("deal", 101)), "more than the 100 tiles",
            Map.of("game", "inkwell", "name", "x".repeat(5000)), "at most 4096 bytes");

    for (Map.Entry<Map<String, ?>, String> cause : causes.entrySet()) {
      assertThat(tryOpen(cause.getKey()).path("message").asText()).contains(cause.getValue());
    }
  }

  @Test
  void aBadMessageIsRefusedAndChangesNothing() throws Exception {
    Client.Socket socket = sit(open("inkwell"));

    for (Object message :
        List.of(
            "",
            "{",
            "[]",
            "{} {}",
            "[".repeat(2000),
            Map.of("type", "dance"),
            Map.of("type", "move", "id", "x"),
            Map.of("type", "tap", "on", "moon", "index", 0),
            Map.of("type", "tap", "on", "word", "index", 1e12),
            move("write wa7er"))) {
      assertThat(refusalOf(socket, message)).as("%s", message).isEqualTo("bad-request");
    }
    socket.send(move("pass"));
    assertThat(sceneAfter(socket, 1).at("/log/0/text").asText()).startsWith("Ada passed.");
  }

  @Test
  void anOversizedMessageClosesItsSocket() throws Exception {
    Client.Socket socket = sit(open("inkwell"));
    socket.send("x".repeat(Limits.MESSAGE_BYTES + 1));

    JsonNode closed = socket.await("closed");
    assertThat(closed.path("status").asInt()).isEqualTo(1009);
    assertThat(closed.path("reason").asText()).containsPattern("4,?096");
  }

  @Test
  void ratesAreLimited() throws Exception {
    restart(new Limits(99, 99, 1, 1, 99, 99, LONG, LONG), new Site.HastyBots());
    Seated host = open("inkwell", "person");
    assertThat(code(tryJoin(host, "Bo"))).isEqualTo("too-fast");

    Client.Socket socket = sit(host);
    for (int i = 0; i < 30; i++) {
      socket.send(Map.of("type", "ping"));
    }
    assertThat(socket.await("refused").path("message").asText())
        .isEqualTo("the limit is 1 messages a second");
  }

  @Test
  void aFullServerMakesRoomOnlyFromFinishedOrAbandonedGames() throws Exception {
    restart(new Limits(2, 99, 99, 99, 99, 99, LONG, LONG), new Site.HastyBots());
    Seated oldest = open("inkwell");
    Client.Socket finishing = sit(open("inkwell"));
    assertThat(code(tryOpen(Map.of("game", "inkwell")))).isEqualTo("too-many-games");

    finishing.send(move("resign"));
    sceneAfter(finishing, 1);
    open("inkwell");
    assertThat(code(finishing.await("dismissed"))).isEqualTo("no-such-table");
    sit(oldest);

    restart(new Limits(2, 99, 99, 99, 99, 99, LONG, Duration.ZERO), new Site.HastyBots());
    open("inkwell");
    assertThat(code(connect(oldest).await("dismissed"))).isEqualTo("no-such-table");
  }

  @Test
  void aSeatAtItsLimitOfMovesCanStillResignAndCostsRivalsNothing() throws Exception {
    Limits oneMove = new Limits(9, 1, 99, 99, 99, 99, LONG, LONG);
    restart(oneMove, new Site.HastyBots());
    Seated host = open("take-two", "person");
    Client.Socket socket = sit(host);
    socket.send(move("ready"));
    assertThat(refusalOf(socket, move("ready"))).isEqualTo("too-many-moves");

    restart(oneMove, new Site.HastyBots());
    sit(join(host)).send(move("ready"));
    socket = connect(host);
    sceneAfter(socket, 2);
    assertThat(refusalOf(socket, move("stuck"))).isEqualTo("too-many-moves");
    socket.send(move("resign"));
    assertThat(sceneAfter(socket, 3).path("over").asBoolean()).isTrue();
  }

  @Test
  void socketsFromOneAddressAreLimited() throws Exception {
    restart(new Limits(9, 99, 99, 99, 1, 99, LONG, LONG), new Site.HastyBots());
    String socket = "/api/tables/" + open("inkwell").id() + "/socket";

    assertThat(status(socket, "localhost", "Origin: null\r\n" + UPGRADE)).isEqualTo("403");
    assertThat(status(socket, "localhost", UPGRADE)).isEqualTo("101");
    assertThat(status(socket, "localhost", UPGRADE)).isEqualTo("429");
  }

  @Test
  void aHintIsSearchedForOnceAndSearchesAreLimited() throws Exception {
    restart(new Limits(9, 99, 99, 99, 99, 1, LONG, LONG), new Site.HastyBots());
    Client.Socket socket = sit(open("take-two"));
    Map<String, String> advise = Map.of("type", "advise");
    socket.send(move("ready"));
    socket.send(advise);
    JsonNode advice = socket.await("advice");
    socket.send(advise);
    assertThat(socket.await(any -> true)).isEqualTo(advice);

    socket.send(move("stuck"));
    assertThat(refusalOf(socket, advise)).isEqualTo("too-fast");
  }

  @Test
  void spectatorsAndOldWindowsCannotCrowdAPlayerOut() throws Exception {
    Seated host = open("inkwell");
    Seated spectator = new Seated(host.id(), null);
    List<Client.Socket> windows = new ArrayList<>();
    for (int i = 0; i < Limits.SPECTATORS; i++) {
      windows.add(sit(spectator));
    }
    for (int i = 0; i <= Limits.WINDOWS_PER_SEAT; i++) {
      windows.add(sit(host));
    }

    assertThat(code(connect(spectator).await("dismissed"))).isEqualTo("too-many-watchers");
    assertThat(code(windows.get(Limits.SPECTATORS).await("dismissed")))
        .isEqualTo("too-many-watchers");
  }
}
