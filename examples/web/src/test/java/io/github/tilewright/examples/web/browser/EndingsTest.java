package io.github.tilewright.examples.web.browser;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Clocks, draws and the review. */
class EndingsTest extends BrowserFixture {
  @Test
  void aClockIsChosenInSettingsCountsDownAndFalls() {
    site.stack("RATESOINL");
    ada.becomePhone(320, 568);
    choose("inkwell", "settings");
    ada.find("option[value='15m+10s']").click();
    ada.click("#settings .primary");
    ada.mentions(".seat-1 .clock.running", "14:");
    ada.shows(".seat-2 .clock:not(.running)", "15:00");
    ada.canReach("#stage .row button");

    site.skip(Duration.ofMinutes(15));
    ada.shows("#results h2", "Beginner wins");
    ada.mentions("#results", "You forfeited: your time ran out.");
    ada.shows(".player.you small", "out of time");
    ada.visit("/");
    ada.mentions("[data-game=inkwell] .setup", "15 minutes each, plus 10 seconds a move.");
  }

  @Test
  void aDrawIsOfferedDeclinedAndThenAgreed() throws Exception {
    deal("inkwell", "RATESOINL", Map.of(), "person");
    Hands bo = rival("Bo");
    sit();
    ada.press("menu");
    ada.press("offer-draw");
    ada.shows("#notice p", "You have offered a draw.");
    bo.send(Map.of("type", "decline-draw"));
    ada.shows("#notice", "");

    bo.send(Map.of("type", "offer-draw"));
    ada.shows("#notice p", "Bo offers a draw.");
    ada.press("accept-draw");
    ada.press("yes");
    ada.shows("#results h2", "Drawn by agreement");
  }

  @Test
  void theResultsGraphTheScoresAndGradeEachMove() throws Exception {
    ada.becomePhone(320, 568);
    deal("inkwell", "RATWQ", Map.of());
    adaElsewhere().play("take R", "take A", "take T", "pass");
    sit();

    ada.find("#analysis polyline.seat-1");
    ada.click("#analysis summary");
    ada.shows("#analysis li:last-child span:first-child", "4. Ada: pass");
    ada.mentions("#analysis li:last-child .grade", "points better");
    ada.script(
        "document.querySelector('#analysis li:last-child').scrollIntoView({block: 'center'})");
    ada.canReach("#analysis li:last-child button");
    String verdict = ada.text("#analysis li:last-child .grade");
    ada.click("#analysis li:last-child button");
    ada.shows("#status strong", "Move 4");
    ada.shows("#status b", verdict);
  }
}
