package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.web.Site;
import io.github.tilewright.examples.web.table.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nobody loses a seat. */
class SeatsTest extends BrowserFixture {
  /** The page's next POST reaches the server, and its reply is lost. */
  private void loseNextReply() {
    ada.script(
        """
        const send = window.fetch;
        window.fetch = async (path, request) => {
          const reply = await send(path, request);
          if (request?.method !== 'POST') return reply;
          window.fetch = send;
          sessionStorage.lost = await reply.text();
          throw new TypeError('Failed to fetch');
        };
        """);
  }

  private void remember(List<Map<String, ?>> seats) {
    ada.script("localStorage.seats = JSON.stringify(arguments[0])", seats);
  }

  private void joinInVain() {
    ada.visit("/t/" + table + "#join");
    ada.find("#join");
    loseNextReply();
    ada.click("#join .primary");
    ada.shows("#join .problem", "The server cannot be reached.");
  }

  @Test
  void aLostReplyCostsNoSeatAndTakesNoSecondOne() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person", "person", "person");
    joinInVain();
    ada.click("#join .primary");
    ada.find(".seat-2.you");
    ada.shows(".seat-3 small", "not joined");

    deal("inkwell", "RATESOINL", Map.of(), "person");
    joinInVain();
    ada.reload();
    ada.find(".seat-2.you");
  }

  @Test
  void aRequestThatNeverArrivedLeavesTheInvitationGood() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person");
    ada.script(
        "localStorage.pending = JSON.stringify(arguments[0])", Map.of(table, "a".repeat(32)));
    ada.visit("/t/" + table);
    ada.click("#join .primary");
    ada.find(".seat-2.you");
  }

  @Test
  void aLostReplyStartsNoSecondGameAndAnInvitationCanBeWithdrawn() throws Exception {
    site.stack("RATESOINL");
    ada.visit("/");
    ada.find(".setup:not(:empty)");
    loseNextReply();
    ada.click("[data-game=inkwell] [data-action=friend]");
    ada.shows("#toast", "The server cannot be reached.");
    ada.click("[data-game=inkwell] [data-action=friend]");
    ada.find("#invite");
    String id = ada.address().replaceAll(".*/", "");
    assertThat(ada.script("return JSON.parse(sessionStorage.lost).id")).isEqualTo(id);

    ada.visit("/");
    ada.shows("#recent .remove", "Withdraw");
    ada.press("remove");
    ada.shows("#recent", "");
    assertThat(site.client().get("/api/tables/" + id).statusCode()).isEqualTo(404);
  }

  @Test
  void anInvitationThatHasJustBeenTakenIsNotWithdrawn() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person");
    remember(List.of(Map.of("id", table, "token", token)));
    ada.visit("/");
    ada.find("#recent .remove");
    rival("Bo");
    ada.press("remove");
    ada.shows("#toast", "Only an invitation that nobody took can be withdrawn.");
    ada.shows("#recent .scores, #recent .remove", "You 0 · Bo 0");
  }

  @Test
  void seatsComeBackWithTheRightDatabase(@TempDir Path folder) throws Exception {
    Relay relay = Network.shared().relay();
    ada.arriveAt(Site.DEN);
    playInkwell("RATESOINL");
    relay.cut();
    try (Site other = new Site(folder)) {
      relay.mend(other.address().getPort());
      ada.shows("#dismissed p", "There is no game at this address.");
      ada.visit("/");
      ada.find(".setup:not(:empty)");
      ada.shows("#recent", "");
    } finally {
      relay.cut();
      relay.mend(site.address().getPort());
    }
    ada.reload();
    ada.click("#recent a");
    ada.find(".player.you");
  }

  @Test
  void aPrivateLinkPlaysTheSeatInABrowserThatHasForgottenIt() throws Exception {
    playInkwell("RATESOINL");
    ada.press("menu");
    String link = ada.find("#private input").getDomProperty("value");
    ada.arriveAt(site.address());

    ada.open(link);
    ada.find(".player.you");
    assertThat(ada.address()).doesNotContain(token);
    assertThat(ada.script("return JSON.parse(localStorage.seats)[0].token")).isEqualTo(token);
  }

  @Test
  void theHostReopensASeatAndIsWarnedBeforeBeingAbsent() throws Exception {
    ada.setTiming(Map.of("ping", 100));
    deal("inkwell", "RATESOINL", Map.of(), "person");
    sit();
    rival("Bo").leave();
    ada.shows(".seat-2 small", "offline");
    site.skip(Limits.STANDARD.patience());
    ada.press("menu");
    ada.press("reopen");
    ada.press("yes");
    ada.find("#invite");

    site.skip(Duration.ofMinutes(5));
    rival("Cy");
    ada.shows(".player bdi", "Ada Cy");
    ada.shows("#notice", "");
    site.skip(Duration.ofSeconds(61));
    ada.mentions("#warning", "the others may go on without you.");
    ada.press("here");
    ada.shows("#notice", "");
  }

  @Test
  void aRematchOfferComesFirstHoweverManyGamesGoOn() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "greedy");
    adaElsewhere().play("resign");
    site.client().post("/api/tables/" + table + "/rematch", Map.of("token", token));
    List<Map<String, ?>> seats = new ArrayList<>();
    seats.add(Map.of("id", table, "token", token, "over", true));
    for (int i = 0; i < 4; i++) {
      deal("inkwell", "RATESOINL", Map.of());
      seats.add(0, Map.of("id", table, "token", token));
    }
    remember(seats);
    ada.visit("/");

    ada.shows("#recent .state", "Rematch offered Your move Your move");
    ada.press("remove");
    ada.shows("#recent .state", "Your move Your move Your move");
  }

  @Test
  void theSecondGuestToRemoveAPlayerIsToldThatItIsDone() throws Exception {
    ada.setTiming(Map.of("ping", 100));
    deal("inkwell", "RATESOINL", Map.of(), "person", "person");
    Hands quicker = rival("Bo");
    token = site.client().post("/api/tables/" + table + "/seats", Map.of()).path("token").asText();
    sit();
    site.skip(Limits.STANDARD.patience());
    ada.press("absent");
    quicker.send(Map.of("type", "resign-absent", "seat", 1));
    ada.shows(".seat-1 small", "forfeited");
    ada.press("yes");
    ada.shows("#toast", "Ada is already out of the game.");
  }
}
