package io.github.tilewright.examples.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.web.Main;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Two browsers in one game, and what happens when one of them, or the server, goes away. */
class TogetherTest extends BrowserFixture {
  private static final String MARKUP = "<img src=x><b>Bo";

  private Page bo;
  private Process server;

  @AfterEach
  void tidy() throws InterruptedException {
    if (server != null) {
      server.destroyForcibly().waitFor();
    }
    if (bo != null) {
      assertThat(bo.leave()).isEmpty();
    }
  }

  private void inviteBo(String game) {
    ada.find("#name").sendKeys("Ada");
    choose(game, "friend");
    bo = new Page("Bo");
    bo.open(ada.find("#invite input").getDomProperty("value"));
    bo.find("#join input").sendKeys(MARKUP, Keys.ENTER);
    bo.shows(".player.you bdi", MARKUP);
    ada.shows(".player bdi", "Ada " + MARKUP);
  }

  private static void take(Page player, String keys) {
    player.shows("#status strong", "Your turn");
    player.type(keys);
    player.find("body:not(.yours)");
  }

  @Test
  void aFriendJoinsStealsReloadsAndLeaves() {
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

    bo.open(site.address());
    ada.shows(".player.seat-2 small", "offline");
    ada.press("menu");
    ada.press("absent");
    ada.press("yes");
    ada.shows("#results h2", "You win!");
    assertThat(ada.has("img[src=x]")).isFalse();
    bo.script("history.back()");
    bo.shows("#results h2", "Ada wins");
  }

  @Test
  void aDoubleClickOpensOneGameAndTakesOneSeatWhichIsListedAtOnce() {
    doubleClick(ada, "[data-game=inkwell] [data-action=friend]");
    bo = new Page("Bo");
    bo.open(ada.find("#invite input").getDomProperty("value"));
    doubleClick(bo, "#join .primary");
    bo.find(".player.you");

    for (Page player : List.of(ada, bo)) {
      player.open(site.address());
      assertThat(player.script("return sessionStorage.requests")).isEqualTo("1");
      player.mentions("#recent a", "Inkwell with ");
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
    ada.press("ready");
    ada.shows("#status strong", "Waiting for " + MARKUP);
    bo.press("ready");
    ada.find("#hand button");
    ada.type("cas");
    bo.shows(".seat-1 .tally", "3 of 5 tiles");
    bo.type("doing", Keys.ENTER);
    ada.shows("#hand button", "A E E T");
    ada.shows("#shout", "Take two!");
    ada.shows("#board .tile", "C A S");
  }

  @Test
  void aGameOutlivesAKilledServer(@TempDir Path folder) throws Exception {
    URI address = startServer(folder, 0);
    ada.open(address);
    choose("take-two", "solitaire");
    ada.press("ready");
    ada.type(ada.find("#hand button").getText());
    ada.shows(".tally", "1 of 5 tiles");

    server.destroyForcibly().waitFor();
    ada.shows("#offline", "Reconnecting…");
    ada.type(ada.find("#hand button").getText());
    String grid = ada.text("#board .tile");
    String hand = ada.text("#hand button");
    startServer(folder, address.getPort());

    ada.shows(".tally", "2 of 5 tiles");
    ada.shows("#offline", "");
    ada.reload();
    ada.shows("#board .tile", grid);
    ada.shows("#hand button", hand);
    ada.find("body[data-moves='3']");
  }

  private URI startServer(Path folder, int port) throws IOException {
    server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--port=" + port,
                "--db=" + folder.resolve("games.db"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String greeting = server.inputReader(UTF_8).readLine();
    assertThat(greeting).startsWith("Play at http://127.0.0.1:");
    return URI.create(greeting.substring("Play at ".length()));
  }
}
