package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.table.Limits;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Who may resign for whom, and when. */
class AbsenceTest extends ServerFixture {
  private static Map<String, ?> resignAbsent(int seat) {
    return Map.of("type", "resign-absent", "seat", seat);
  }

  private static String absentFor(Client.Socket socket) throws InterruptedException {
    socket.send(Map.of("type", "ping"));
    return socket.await("pong").path("absent").toString();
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
    restart(Site.impatient(), new Site.HastyBots());
    Seated seated = open("inkwell", "person");
    Client.Socket host = sit(seated);
    Client.Socket guest = sit(join(seated));

    assertThat(refusalOf(host, resignAbsent(2))).isEqualTo("not-absent");
    host.send(move("pass"));
    host.send(resignAbsent(2));
    assertThat(sceneAfter(guest, 2).path("over").asBoolean()).isTrue();
  }

  @Test
  void guestsGoOnWithoutTheHostWhoLearnsWhoDidItEvenAfterARestart() throws Exception {
    restart(Site.impatient(), new Site.HastyBots());
    Seated host = open("inkwell", "person", "person");
    sit(join(host));
    Client.Socket guest = sit(join(host));

    assertThat(absentFor(guest)).isEqualTo("[1]");
    guest.send(resignAbsent(1));
    sceneAfter(guest, 1);
    restart(Limits.STANDARD, new Site.HastyBots());

    JsonNode scene = connect(host).await("scene");
    assertThat(scene.at("/players/0/resignedBy").asInt()).isEqualTo(3);
    assertThat(scene.at("/log/0/text").asText())
        .isEqualTo("Bo 3 resigned for Ada, who was absent.");
  }
}
