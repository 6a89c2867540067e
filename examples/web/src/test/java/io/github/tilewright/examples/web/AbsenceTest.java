package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Who may remove whom, and when. */
class AbsenceTest extends ServerFixture {
  private static final Duration PATIENCE = Limits.STANDARD.patience();

  private static Map<String, ?> resignAbsent(int seat) {
    return Map.of("type", "resign-absent", "seat", seat);
  }

  private static String absentFor(Client.Socket socket) throws InterruptedException {
    return pong(socket).path("absent").toString();
  }

  private static JsonNode pong(Client.Socket socket) throws InterruptedException {
    socket.send(Map.of("type", "ping"));
    return socket.await("pong");
  }

  @Test
  void aMomentOfflineIsNoAbsenceButASeatNeverTakenIs() throws Exception {
    Seated seated = open("inkwell", "person", "beginner", "person");
    Client.Socket host = sit(seated);
    Client.Socket guest = sit(join(seated));

    assertThat(refusalOf(guest, resignAbsent(1))).isEqualTo("not-host");
    assertThat(absentFor(guest)).isEqualTo("[]");
    assertThat(refusalOf(host, resignAbsent(2))).isEqualTo("not-absent");
    assertThat(refusalOf(host, resignAbsent(3))).isEqualTo("not-absent");
    assertThat(refusalOf(host, resignAbsent(9))).isEqualTo("no-such-seat");
    guest.close();
    host.await(scene -> !scene.at("/players/1/online").asBoolean());
    assertThat(refusalOf(host, resignAbsent(2))).isEqualTo("not-absent");
    assertThat(absentFor(host)).isEqualTo("[4]");
    host.send(resignAbsent(4));
    assertThat(sceneAfter(host, 1).at("/players/3/resigned").asBoolean()).isTrue();
  }

  @Test
  void aPlayerWhoKeepsTheGameWaitingIsAbsentToo() throws Exception {
    Seated seated = open("inkwell", "person");
    Client.Socket host = sit(seated);
    Client.Socket guest = sit(join(seated));

    site.skip(PATIENCE);
    assertThat(refusalOf(host, resignAbsent(2))).isEqualTo("not-absent");
    host.send(move("pass"));
    assertThat(refusalOf(host, resignAbsent(2))).isEqualTo("not-absent");
    site.skip(PATIENCE);
    host.send(resignAbsent(2));
    assertThat(sceneAfter(guest, 2).path("over").asBoolean()).isTrue();
  }

  @Test
  void guestsGoOnWithoutTheHostWhoLearnsWhoDidItEvenAfterARestart() throws Exception {
    Seated host = open("inkwell", "person", "person");
    Client.Socket slower = sit(join(host));
    Client.Socket guest = sit(join(host));
    site.skip(PATIENCE);

    assertThat(absentFor(guest)).isEqualTo("[1]");
    guest.send(resignAbsent(1));
    sceneAfter(guest, 1);
    slower.send(resignAbsent(1));
    assertThat(slower.await("refused").path("message").asText())
        .isEqualTo("Ada is already out of the game");
    restart(Limits.STANDARD, new Site.HastyBots());

    JsonNode scene = connect(host).await("scene");
    assertThat(scene.at("/players/0/resignedBy").asInt()).isEqualTo(3);
    assertThat(scene.at("/log/0/text").asText())
        .isEqualTo("Ada was absent and forfeited, at the request of Bo 3.");
    assertThat(scene.at("/players/0/forfeit").asText()).isEqualTo("absent");
  }

  @Test
  void silenceCountsFromWhenTheLastSeatIsTaken() throws Exception {
    Seated seated = open("inkwell", "person", "person");
    Client.Socket host = sit(seated);
    Client.Socket guest = sit(join(seated));
    site.skip(PATIENCE);
    assertThat(absentFor(guest)).isEqualTo("[]");
    assertThat(pong(host).has("absentIn")).isFalse();

    join(seated);
    assertThat(absentFor(guest)).isEqualTo("[]");
    assertThat(pong(host).path("absentIn").asInt()).isPositive();
    site.skip(PATIENCE);
    assertThat(absentFor(guest)).isEqualTo("[1,3]");
    host.send(Map.of("type", "here"));
    assertThat(pong(host).path("absentIn").asInt()).isPositive();
    assertThat(absentFor(guest)).isEqualTo("[]");
  }

  @Test
  void theHostReopensOnlyTheSeatOfAPersonWhoIsAbsent() throws Exception {
    Seated seated = open("inkwell", "person", "greedy");
    Client.Socket host = sit(seated);
    Seated lost = join(seated);
    Client.Socket guest = sit(lost);
    assertThat(refusalOf(guest, Map.of("type", "reopen", "seat", 1))).isEqualTo("not-host");
    for (int seat : List.of(1, 2, 3, 4)) {
      assertThat(refusalOf(host, Map.of("type", "reopen", "seat", seat))).isEqualTo("not-absent");
    }

    guest.close();
    host.await(scene -> !scene.at("/players/1/online").asBoolean());
    assertThat(refusalOf(host, Map.of("type", "reopen", "seat", 2))).isEqualTo("not-absent");

    guest = sit(lost);
    host.send(move("pass"));
    sceneAfter(host, 1);
    site.skip(PATIENCE);
    host.send(Map.of("type", "reopen", "seat", 2));
    assertThat(code(guest.await("dismissed"))).isEqualTo("bad-token");
    restart(Limits.STANDARD, new Site.HastyBots());
    assertThat(code(connect(lost).await("dismissed"))).isEqualTo("bad-token");
    assertThat(connect(join(seated)).await("scene").path("you").asInt()).isEqualTo(2);
  }
}
