package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A whole game of each kind in WebKit, which is Safari's engine, with moves that wait offline
 * across a reload. It needs a display, so it is no ordinary test: {@code .ci/check-webkit} runs it.
 */
class WebKitCheck extends BrowserFixture {
  private static Process service;
  private static RemoteWebDriver driver;

  private final Relay relay = Network.shared().relay();

  @BeforeAll
  static void startWebKit() throws IOException, UrlChecker.TimeoutException {
    int port = PortProber.findFreePort();
    service =
        new ProcessBuilder("WebKitWebDriver", "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    URI address = URI.create("http://127.0.0.1:" + port);
    new UrlChecker().waitUntilAvailable(60, TimeUnit.SECONDS, address.resolve("/status").toURL());
    driver =
        new RemoteWebDriver(
            address.toURL(), new ImmutableCapabilities("browserName", "MiniBrowser"));
  }

  @AfterAll
  static void stopWebKit() {
    try {
      driver.quit();
    } finally {
      service.destroy();
    }
  }

  @BeforeEach
  @Override
  void arrive() {
    site = Network.shared().site();
    ada = new Page(driver);
    ada.arriveAt("http://127.0.0.1:" + relay.port());
  }

  @AfterEach
  @Override
  void leave() {
    relay.mend(site.address().getPort());
  }

  /** Plays with the connection cut, and reloads both before and after it is back. */
  private void offline(Runnable play) {
    // As on iOS, which has no such event.
    ada.script("addEventListener('beforeunload', (e) => e.stopImmediatePropagation(), true)");
    relay.cut();
    ada.mentions("#offline", "Reconnecting…");
    play.run();
    ada.mentions("#offline", "What you did will be sent then.");
    ada.reload();
    assertThat(ada.has("#stage")).as("the game, with no connection").isFalse();
    relay.mend(site.address().getPort());
    ada.visit("/t/" + table);
  }

  private void endsWith(int points) throws Exception {
    ada.shows("#results .seat-1 caption b", String.valueOf(points));
    assertThat(offeredRecord().state().score(Seat.of(1)).total()).isEqualTo(points);
    ada.canReach("#results .button");
  }

  @Test
  void inkwell() throws Exception {
    deal("inkwell", "RATEWSOQV", Map.of());
    sit();
    ada.clickTile("#inkwell", 'R');
    ada.press("confirm");
    ada.shows("#rack .tile", "R");
    offline(() -> ada.type("223344rate", Keys.ENTER));
    ada.shows(".word .tile", "R A T E");
    ada.type("55water", Keys.ENTER);
    ada.shows(".word .tile", "W A T E R");
    ada.press("pass");
    ada.press("yes");
    endsWith(11);
  }

  @Test
  void takeTwo() throws Exception {
    deal("take-two", "CASTE RS", Map.of());
    sit();
    ada.press("ready");
    Board board = new Board(ada);
    ada.trace(PointerInput.Kind.MOUSE, List.of(List.of(board.inHand("C"), board.cell(0, 0))));
    board.shows("C");
    offline(() -> ada.type("aste"));
    board.shows("CASTE");
    ada.press("call");
    ada.shows(Board.HAND, "R S");
    ada.type("rs");
    board.shows("CASTERS");
    ada.press("call");
    endsWith(9);
  }

  @Test
  void anagrams() throws Exception {
    deal("anagrams", "CATR", Map.of());
    sit();
    ada.press("flip");
    // The clock turns the rest over.
    ada.shows("#status strong", "Last words");
    offline(() -> ada.type("cat", Keys.ENTER));
    ada.click(".word");
    for (String letter : List.of("C", "A", "R", "T")) {
      ada.click(".desk .tile[data-letter=" + letter + "]");
    }
    ada.press("confirm");
    ada.shows(".word .tile", "C A R T");
    ada.press("done");
    endsWith(2);
  }
}
