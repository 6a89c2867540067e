package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The list of games, the settings and the credits. */
class FrontPageTest extends BrowserFixture {
  @Test
  void everyGameIsListedInSightWithItsDateScoreAndTurn() throws Exception {
    List<Map<String, String>> seats = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      deal("inkwell", "RATESOINL", Map.of(), "person");
      // As release 1.0.0 remembered a seat.
      seats.add(0, Map.of("id", table, "token", token, "game", "inkwell", "rivals", "Bo"));
      if (i == 0) {
        rival("Bo").play("resign");
      } else if (i == 5) {
        adaElsewhere().play("take R");
      }
    }
    seats.add(0, Map.of("id", "deleted", "token", "none"));
    ada.script("localStorage.seats = JSON.stringify(arguments[0])", seats);
    ada.becomePhone(320, 568);
    ada.visit("/");

    ada.shows("#recent .state", "Waiting for Player 2 Your move Your move");
    ada.shows("#recent li:first-child .scores", "You −1 · Player 2 0");
    ada.canReach("#recent a");
    assertThat(ada.find("#recent time").getDomAttribute("datetime")).startsWith("20");
    ada.press("more");
    ada.shows("#recent li:nth-child(6):last-child .state", "You won");
  }

  @Test
  void playSaysWhichSettingsItUses() {
    String setup = "[data-game=inkwell] .setup";
    ada.script(
        "localStorage['settings inkwell'] = JSON.stringify(arguments[0])",
        Map.of(
            "game",
            "inkwell",
            "rivals",
            List.of("expert"),
            "lexicon",
            "english-family-1",
            "rules",
            Map.of("rack", "5")));
    site.stack("RATESOINL");
    choose("inkwell", "play");
    ada.find("#rack .gap:nth-child(5):last-child");
    ada.press("help");
    ada.mentions("#help", "Family words: none offensive");

    ada.visit("/");
    ada.mentions(setup, "Against the expert bot. Family words");
    ada.mentions(setup, "House rules: rack 5.");
    ada.press("forget");
    ada.shows(setup, "Against the beginner bot.");
  }

  @Test
  void settingsAndHelpAreBuiltFromTheHouseRules() {
    site.stack("CATSE RS DO GX");
    ada.becomePhone(320, 568);
    choose("take-two", "settings");
    for (HouseRule rule : TakeTwo.GAME.houseRules()) {
      ada.mentions("label:has([name=" + rule.name() + "])", rule.description());
    }
    ada.shows("label:has([name=dump]) small", "2 to 5, or leave it empty");
    ada.find("option[value=first-out]").click();
    ada.find("[name=dump]").sendKeys("9", Keys.ENTER);
    ada.mentions("#settings .problem", "” can be 2 to 5, not 9.");
    ada.canReach("#settings .problem, #settings .row button");

    ada.find("[name=dump]").sendKeys(Keys.BACK_SPACE, "3", Keys.ENTER);
    ada.find(".player.you");
    ada.press("help");
    ada.mentions("#help", "It goes back in the bag, and you draw 3.");
    ada.mentions("#help", "the first to call wins");
    assertThat(ada.text("#help")).doesNotContain("a call ends the game");
  }

  @Test
  void rulesThatAreAtOddsAreNamedAsTheFormNamesThem() {
    choose("inkwell", "settings");
    ada.find("[name=max-word]").sendKeys("2", Keys.ENTER);
    ada.shows(
        "#settings .problem",
        "“The most letters in a word” (2) is less than “The fewest letters in a word” (3).");

    ada.click("#settings .close");
    ada.click("[data-game=take-two] [data-action=settings]");
    ada.find("option[value=first-out]").click();
    ada.find("option[value=at-end]").click();
    ada.click("#settings .primary");
    ada.shows("#settings .problem", "“First out” needs “On call”, or nonsense could win.");
  }

  @Test
  void theWordListsNoticeIsOnTheFrontPageAndAtTheTable() throws Exception {
    String notice = Lexicon.notices().get(0);
    ada.visit("/");
    ada.find("[data-game=peek]"); // The last card, which pushes the credits down.
    ada.shows("#credits p", notice.lines().findFirst().orElseThrow());
    ada.press("notices");
    ada.mentions("#notices pre", "prominently displayed");

    playInkwell("RATESOINL");
    ada.press("menu");
    ada.mentions("#menu", "Advanced Cryptics Dictionary");
    ada.press("notices");
    ada.mentions("#notices pre", "prominently displayed");
  }

  @Test
  void aGameWithNoAdapterIsOfferedAndPlayedAsTextWithItsSecretsKept() {
    site.stack("QZ E");
    choose("peek", "play");
    ada.shows("#title", "Peek-a-boo");
    ada.mentions("#position", "1 Q");
    assertThat(ada.text("#position")).doesNotContain("2 Z");

    ada.shows("#seats", "Seat 1 is Player 1, 2 is Beginner.");
    ada.shows("#status strong", "Your move");
    ada.shows("#verbs button", "done");
    ada.find("[name=move]").sendKeys("dome", Keys.ENTER);
    ada.mentions("#toast", "dome");
    ada.find("body:not(.sending)");
    assertThat(ada.find("[name=move]").getDomProperty("value")).isEqualTo("dome");

    ada.press("hint");
    Page.eventually(
        () -> assertThat(ada.find("[name=move]").getDomProperty("value")).isEqualTo("done"));
    ada.click("#stage .primary");
    ada.shows("#results h2", "Player 1 and Beginner share the win");
  }
}
