package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server, and Ada at its front page. No test may leave an error in her browser's console. */
abstract class BrowserFixture {
  static Site site;
  Page ada;

  @BeforeAll
  static void serve(@TempDir Path folder) {
    site = new Site(folder);
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @BeforeEach
  void arrive() {
    Chromium.require();
    ada = new Page("Ada");
    ada.open(site.address());
  }

  @AfterEach
  void leave() {
    if (ada != null) {
      assertThat(ada.leave()).isEmpty();
    }
  }

  /** Clicks a button on a game's card. */
  void choose(String game, String action) {
    ada.click("[data-game=" + game + "] [data-action=" + action + "]");
  }

  /** The record that the final scores offer, refereed afresh. */
  GameRecord<GameState> offeredRecord() throws Exception {
    return GameRecord.parse(
        site.client().get(ada.find("#results a[download]").getDomAttribute("href")).body());
  }
}
