package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.web.table.Limits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Friends stay together. */
class TogetherTest extends BrowserFixture {
  private static final String MARKUP = "<img src=x><b>Bo";

  private void inviteBo(String game) {
    ada.script("localStorage.name = JSON.stringify('Ada')");
    choose(game, "friend");
    bo().open(ada.find("#invite input").getDomProperty("value"));
    bo().find("#join input").sendKeys(MARKUP, Keys.ENTER);
    bo().shows(".player.you bdi", MARKUP);
    ada.shows(".player bdi", "Ada " + MARKUP);
  }

  private static void take(Page player, String keys) {
    player.shows("#status strong", "Your turn");
    player.type(keys);
    player.find("body:not(.yours)");
  }

  @Test
  void aFriendJoinsStealsAndComesBackForARematch() {
    Page bo = bo();
    site.stack("RATWESOQV GHIJKLMN");
    inviteBo("inkwell");
    take(ada, "11");
    take(bo, "44");
    take(ada, "22");
    take(bo, "55");
    take(ada, "33");
    take(bo, "66");
    take(ada, "rat" + Keys.ENTER);
    ada.press("risks");
    ada.shows(".word .risk", "at risk");
    assertThat(ada.find(".word").getAccessibleName()).contains(MARKUP + " can");

    bo.reload();
    bo.click(".word[data-action]");
    take(bo, "water" + Keys.ENTER);
    ada.shows(
        "#status span", MARKUP + " stole RAT from Ada to make WATER. WATER gained a flourish.");
    ada.shows(".word .about > *", MARKUP + " ✦ 13");
    assertThat(ada.has("img[src=x]")).isFalse();

    bo.visit("/");
    ada.shows(".player.seat-2 small", "offline");
    ada.press("menu");
    assertThat(ada.text("#menu")).doesNotContain("absent");
    ada.press("resign");
    ada.press("yes");
    bo.script("history.back()");
    bo.shows("#results h2", "You win!");
    assertThat(ada.has("img[src=x]")).isFalse();

    bo.click("#results [data-action=again]");
    ada.shows("#rematch", MARKUP + " wants a rematch.");
    ada.click("#results [data-action=again]");
    take(ada, "11");
    bo.shows("#status", "Your turn Ada took R.");
    assertThat(bo.address()).isEqualTo(ada.address());
  }

  @Test
  void aDoubleClickOpensOneGameAndTakesOneSeatWhichIsListedAtOnce() {
    Page bo = bo();
    ada.visit("/");
    ada.find(".setup:not(:empty)");
    doubleClick(ada, "[data-game=inkwell] [data-action=friend]");
    bo.open(ada.find("#invite input").getDomProperty("value"));
    doubleClick(bo, "#join .primary");
    bo.find(".player.you");

    for (Page player : List.of(ada, bo)) {
      player.visit("/");
      assertThat(player.script("return sessionStorage.requests")).isEqualTo("1");
      player.shows("#recent a b", "Inkwell");
    }
  }

  /** Both clicks land before any answer can, and the requests that they make are counted. */
  private static void doubleClick(Page player, String css) {
    player.script(
        """
        const send = window.fetch;
        let requests = 0;
        window.fetch = (...request) => {
          sessionStorage.requests = ++requests;
          return send(...request);
        };
        arguments[0].click();
        arguments[0].click();
        """,
        player.find(css));
  }

  @Test
  void aRaceShowsEachTheOthersProgress() {
    site.stack("CATSE DOGIN RS EA");
    inviteBo("take-two");
    Page bo = bo();
    ada.press("ready");
    ada.shows("#status strong", "Waiting for " + MARKUP);
    bo.press("ready");
    ada.find("#hand button");
    ada.type("cas");
    bo.shows(".seat-1 .tally", "3 of 5 tiles");
    bo.type("doing", Keys.ENTER);
    ada.shows("#hand .new", "A E");
    ada.shows("#shout", "Take two!");
    ada.shows("#board .tile", "C A S");
  }

  @Test
  void anInvitationTakesOneSeatOrSaysWhyNotAndWatchersHaveALink() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person");
    String invitation = "/t/" + table + "#join";
    ada.visit(invitation);
    ada.press("watch");
    ada.shows("#status strong", "Watching");
    rival("Cy");
    ada.shows("#notice", "");
    ada.reload();
    ada.mentions("#full", "Every seat has been taken.");

    deal("inkwell", "RATESOINL", Map.of(), "person", "person");
    ada.visit("/t/" + table + "#join");
    ada.click("#join .close");
    ada.press("join");
    ada.click("#join .primary");
    ada.find(".seat-2.you");
    ada.press("menu");
    String forWatchers = ada.find("#menu input").getDomProperty("value");
    ada.inNewTab(
        () -> {
          ada.visit("/t/" + table + "#join");
          ada.find(".seat-2.you");
          ada.shows(".seat-3 small", "not joined");
          ada.open(forWatchers);
          ada.shows("#status strong", "Watching");
          assertThat(ada.has("dialog")).isFalse();
        });
  }

  @Test
  void theHostClosesASeatThatNobodyTook() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person", "greedy");
    sit();
    ada.press("menu");
    ada.press("absent");
    ada.shows("#confirm h2", "Play without Player 2?");
    ada.press("yes");
    ada.shows(".seat-2 small", "forfeited");
    ada.shows("#notice", "");
  }

  @Test
  void aSeatTakenInASecondTabOutlastsIt() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person");
    sit();
    ada.press("menu");
    String another = ada.find("#menu a[target]").getDomProperty("href");
    ada.inNewTab(
        () -> {
          ada.open(another);
          ada.click("#join .primary");
          ada.find(".seat-2.you");
        });

    ada.visit("/");
    ada.open(ada.find("#recent a[href$='seat=2']").getDomProperty("href"));
    ada.find(".seat-2.you");
  }

  @Test
  void theTableGoesOnWithoutSomebodyWhoIsThenToldWhoDidIt() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person", "greedy");
    bo().setTiming(Map.of("ping", 100));
    bo().visit("/t/" + table);
    bo().find("#join input").sendKeys("Bo", Keys.ENTER);
    bo().find(".player.you");
    site.skip(Limits.STANDARD.patience());
    bo().shows("#notice p", "Ada seems to have left.");
    bo().press("absent");
    bo().press("yes");
    bo().shows("#status strong", "Your turn");
    bo().shows("#notice", "");

    sit();
    ada.shows("#notice", "You forfeited: you were away, and Bo chose to go on without you.");
  }
}
