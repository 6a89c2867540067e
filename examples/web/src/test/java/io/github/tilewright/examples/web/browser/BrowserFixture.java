package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.Site;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Ada's browser, on the shared server. No test may leave an error in a browser's console. */
@ResourceLock("browsers")
abstract class BrowserFixture {
  Site site;
  Page ada;

  /** The table that Ada last sat down at, and her token there. */
  String table;

  String token;

  private Page bo;

  @BeforeEach
  void arrive() {
    Chromium.require();
    site = Network.shared().site();
    ada = new Page(Chromium.ADA);
    ada.arriveAt(site.address());
  }

  @AfterEach
  void leave() {
    assertThat(Stream.of(ada, bo).filter(Objects::nonNull).flatMap(page -> page.leave().stream()))
        .isEmpty();
  }

  /** Moves Ada to a server of the test's own. */
  void use(Site own) {
    site = own;
    ada.arriveAt(own.address());
  }

  /** A second person's browser. A {@link #rival} costs much less. */
  Page bo() {
    if (bo == null) {
      bo = new Page(Chromium.BO);
      bo.arriveAt(site.address());
    }
    return bo;
  }

  /** Clicks a button on a game's card, on the front page. */
  void choose(String game, String action) {
    ada.visit("/");
    ada.find("[data-game=" + game + "] .setup:not(:empty)");
    ada.click("[data-game=" + game + "] [data-action=" + action + "]");
  }

  /** Deals a game with Ada as its host. Her browser has yet to {@link #sit}. */
  void deal(String game, String bag, Map<String, ?> rules, String... rivals) throws Exception {
    site.stack(bag);
    deal(Map.of("game", game, "name", "Ada", "rules", rules, "rivals", List.of(rivals)));
  }

  void deal(Map<String, ?> settings) throws Exception {
    JsonNode opened = site.client().post("/api/tables", settings);
    assertThat(opened.has("id")).as("%s", opened).isTrue();
    table = opened.path("id").asText();
    token = opened.path("token").asText();
  }

  void sit() {
    ada.script("sessionStorage[arguments[0]] = JSON.stringify(arguments[1])", table, token);
    ada.visit("/t/" + table);
    ada.find(".player.you");
  }

  /** Another window on Ada's seat, without a browser. */
  Hands adaElsewhere() throws InterruptedException {
    return new Hands(site.client().connect(table, token));
  }

  /** Somebody who takes the next free seat, without a browser. */
  Hands rival(String name) throws Exception {
    JsonNode seat = site.client().post("/api/tables/" + table + "/seats", Map.of("name", name));
    return new Hands(site.client().connect(table, seat.path("token").asText()));
  }

  /** Ada alone at Inkwell, after some moves. */
  void playInkwell(String bag, String... moves) throws Exception {
    deal("inkwell", bag, Map.of());
    adaElsewhere().play(moves);
    sit();
  }

  /** Ada alone at Take Two, once the tiles are turned over and after some moves. */
  Board playTakeTwo(String bag, Map<String, ?> rules, String... moves) throws Exception {
    deal("take-two", bag, rules);
    adaElsewhere().play("ready").play(moves);
    sit();
    return new Board(ada);
  }

  /** Waits until the page has drawn just so many moves, and has nothing more on its way. */
  void showsMoves(int moves) {
    ada.find("body:not(.sending)[data-moves='" + moves + "']");
  }

  /** The record that the final scores offer, refereed afresh. */
  GameRecord<GameState> offeredRecord() throws Exception {
    return GameRecord.parse(
        site.client().get(ada.find("#results a[download]").getDomAttribute("href")).body());
  }
}
