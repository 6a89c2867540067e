package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class InkwellPageTest extends BrowserFixture {
  private static final String LINE = "#line .tile";
  private static final String RACK = "#rack .tile";

  private void playAlone() throws Exception {
    playInkwell("RATEWSOQV GHIJKLMN");
  }

  @Test
  void everyGesture() throws Exception {
    playAlone();
    ada.clickTile("#inkwell", 'R');
    ada.shows("#inkwell [aria-pressed=true]", "R");
    ada.shows("[data-action=confirm]", "✓ Take");
    ada.clickTile("#inkwell", 'R');
    ada.shows(RACK, "R");
    ada.shows("#bag", "7 in the bag");
    ada.shows("#status span", "Ada took R.");
    for (char letter : "ATEW".toCharArray()) {
      ada.clickTile("#inkwell", letter);
      ada.press("confirm");
      ada.mentions(RACK, String.valueOf(letter));
    }
    assertThat(
            ada.script(
                "return getComputedStyle(arguments[0], '::after').content",
                ada.find("#rack .tile:nth-child(5)")))
        .isEqualTo("\"4\"");

    "RWATE".chars().forEach(letter -> ada.clickTile("#rack", (char) letter));
    ada.mentions("#guidance", "RWATE is not");
    ada.find("[data-action=confirm][aria-disabled=true]");
    ada.clickTile("#line", 'W');
    ada.shows("#guidance", "RATE is worth 5 points.");
    ada.shows("[data-action=confirm]", "✓ Write");
    ada.press("confirm");

    ada.click(".word[aria-label='RATE, yours, 5 points']");
    ada.shows("#lent .tile", "R A T E");
    ada.press("clear");
    ada.shows("#lent .tile", "");
    ada.click(".word");
    ada.shows("#lent .tile", "R A T E");
    ada.clickTile("#rack", 'W');
    ada.shows("#guidance", "You have still to use R, A, T and E.");
    "ATER".chars().forEach(letter -> ada.clickTile("#lent", (char) letter));
    ada.press("confirm");
    ada.shows(".word .worth", "11");

    ada.press("pass");
    ada.shows("#confirm p", "If you pass now, the game ends.");
    ada.press("yes");
    ada.shows("#results h2", "11 points");
    ada.shows("#results .items", "8 points for letters, 3 for length");
  }

  @Test
  void everyKey() throws Exception {
    playAlone();
    ada.type("11", "2", Keys.ENTER, "3344");
    ada.shows(RACK, "A E R T");
    ada.type(Keys.ARROW_RIGHT.toString().repeat(5));
    assertThat(ada.find(":focus").getAccessibleName()).isEqualTo("W, 4 points");
    ada.type(Keys.ENTER, Keys.SPACE);
    ada.shows(RACK, "A E R T W");

    ada.type("tea");
    ada.shows(LINE, "T E A");
    ada.type(Keys.BACK_SPACE);
    ada.shows(LINE, "T E");
    ada.shows("#guidance", "A word has 3 letters or more.");
    ada.type(Keys.ESCAPE);
    ada.shows(LINE, "");
    ada.type("RATE", Keys.ENTER);
    ada.shows(".word .tile", "R A T E");
    ada.type(Keys.ARROW_DOWN, Keys.ENTER, "tear");
    ada.shows("#guidance", "Add at least one letter of your own.");
    ada.type(Keys.BACK_SPACE.toString().repeat(4), "water", Keys.ENTER);
    ada.shows(".word .tile", "W A T E R");
  }

  @Test
  void aWholeGameAgainstABotOnAPhoneFollowingTheHints() throws Exception {
    site.stack("RATESOINLD EATS");
    ada.becomePhone();
    choose("inkwell", "play");
    ada.press("hints");
    while (ada.find(".yours .hint, #results").getTagName().equals("button")) {
      String moves = Objects.requireNonNull(ada.find("body").getDomAttribute("data-moves"));
      if (ada.text(".hint:first-child b").equals("Pass")) {
        ada.press("hint");
        ada.press("yes");
      } else {
        ada.press("hint");
        ada.press("confirm");
      }
      ada.find("body:not([data-moves='" + moves + "'])");
      assertThat(ada.script("return document.documentElement.scrollWidth")).isEqualTo(360L);
    }

    GameRecord<GameState> record = offeredRecord();
    assertThat(record.state().isOver()).isTrue();
    assertThat(record.state().score(Seat.of(1)).total()).isPositive();
    ada.shows("#results .seat-1 caption b", "" + record.state().score(Seat.of(1)).total());

    ada.press("step-through");
    ada.shows("#status", "Move 0 The deal.");
    ada.shows("#inkwell .tile", "R A T E S O I N L");
    ada.press("forward");
    ada.mentions("#status", "Move 1 Player 1 took");
    ada.find("#review input").sendKeys(Keys.END);
    ada.shows("#status strong", "Move " + record.size());
    ada.press("again");
    ada.shows("#status", "Your turn The tiles are dealt.");
  }

  @Test
  void settingsReachTheGameAndHelpIsAtHand() {
    site.stack("RATESOINLD");
    choose("inkwell", "settings");
    ada.press("add");
    ada.find("#settings li + li option[value=expert]").click();
    ada.find("#settings option[value=english-family-2]").click();
    ada.find("#settings option[value=forced]").click();
    ada.find("[name=rack]").sendKeys(Keys.END, "7", Keys.ENTER);
    ada.mentions("#settings .problem", "77");
    ada.find("[name=rack]").sendKeys(Keys.BACK_SPACE, Keys.BACK_SPACE, "5", Keys.ENTER);

    ada.shows(".player bdi", "Player 1 Beginner Expert");
    ada.find("#rack .gap:nth-child(5):last-child");
    ada.find("[data-action=pass][aria-disabled=true]");
    ada.press("help");
    ada.mentions("#help", "Your rack holds 5.");
    ada.mentions("#help", "Only when you can do nothing else.");
    ada.mentions("#help", "Family");
    ada.type(Keys.ESCAPE);
    ada.press("menu");
    ada.press("resign");
    ada.press("yes");
    ada.shows(".player.you small", "resigned");
  }
}
