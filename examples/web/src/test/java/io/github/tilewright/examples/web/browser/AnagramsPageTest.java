package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AnagramsPageTest extends BrowserFixture {
  private static final String POOL = "#pool .tile";
  private static final String LINE = "#line .tile";

  /** Ada and Bo, once they have flipped so many tiles in turn. */
  private Hands playBo(String bag, int flips) throws Exception {
    site.stack(bag);
    deal(
        Map.of(
            "game", "anagrams", "name", "Ada", "rivals", List.of("person"), "clock", "10m/flip"));
    Hands bo = rival("Bo");
    Hands elsewhere = adaElsewhere();
    for (int i = 0; i < flips; i++) {
      (i % 2 == 0 ? elsewhere : bo).play("flip");
    }
    return bo;
  }

  private void tap(String within, String letters) {
    for (char letter : letters.toCharArray()) {
      ada.click(within + " .tile:not(.used)[data-letter=" + letter + "]");
      ada.find("body:not(.sending)");
    }
  }

  @Test
  void aWholeGameIsTypedWithNoVerb() throws Exception {
    Hands bo = playBo("CATRE", 2);
    sit();
    ada.shows("#status strong", "Your flip");
    ada.type(Keys.SPACE);
    ada.shows(POOL, "C A T");
    ada.shows("#pool .fresh", "T");
    ada.shows("#status strong", "Bo to flip");
    ada.find("[data-action=flip][aria-disabled=true]");

    ada.type("cart", Keys.ENTER);
    ada.mentions("#toast", "CART needs R");
    ada.shows("#line .lacking", "R");
    bo.play("write CAT", "flip");
    ada.shows("#guidance", "CART takes CAT, and is worth 2 points.");
    ada.shows(".seat-2.word[aria-pressed=true] .tile", "C A T");
    ada.type(Keys.ENTER);
    ada.shows(".owned.seat-1 .tile", "C A R T");
    ada.shows(LINE, "");

    ada.press("flip");
    ada.shows("#status strong", "Last words");
    ada.press("done");
    ada.shows("#status strong", "Waiting for Bo");
    bo.play("steal CART TRACE", "done");
    ada.mentions("#status .urgent", "Bo stole CART from Ada");
    ada.press("done");
    ada.shows("#results h2", "Bo wins");
    ada.shows("#results .items", "3 points for length");
    assertThat(offeredRecord().state().winners()).containsExactly(Seat.of(2));
  }

  @Test
  void wordsAreWrittenAndMergedByTapsOnAPhone() throws Exception {
    ada.becomePhone(320, 568);
    playBo("CATREDEX", 7).play("write CAT");
    sit();
    tap("#pool", "R");
    ada.click("#pool .tile:nth-child(3)");
    ada.find("#pool .tile:nth-child(3).used");
    tap("#pool", "D");
    ada.shows("#pool .used", "D E R");
    ada.press("confirm");
    ada.shows(".owned.seat-1 .tile", "R E D");
    ada.shows(POOL, "E");

    ada.click(".word.seat-2");
    ada.shows("#guidance", "Use all of CAT in a longer word.");
    ada.click(".word.seat-1");
    ada.shows("#lent .tile", "C A T R E D");
    ada.canReach(".desk button");
    tap("#lent", "TRAD");
    ada.click("#lent .used[data-letter=D]");
    ada.shows(LINE, "T R A");
    tap("#lent", "CED");
    ada.press("confirm");
    ada.shows(".word .tile", "T R A C E D");
    ada.shows("#lent .tile", "");
  }

  @Test
  void aWordThatARivalClaimsFirstIsRefusedAndCleared() throws Exception {
    Hands bo = playBo("DOGX", 3);
    sit();
    ada.type("dog");
    ada.shows("#guidance", "DOG is worth 1 point.");
    bo.play("write DOG");
    ada.type(Keys.ENTER);
    ada.mentions("#toast", "DOG");
    ada.shows(LINE, "");
    ada.shows(".word.seat-1", "");
  }

  @Test
  void theFrontPageStartsAGameWithHelpAndHints() {
    site.stack("QZ");
    choose("anagrams", "help");
    ada.mentions("#help", "One steal can join up to 2 words");
    ada.type(Keys.ESCAPE);
    ada.click("[data-game=anagrams] [data-action=play]");
    ada.press("hint");
    ada.shows("#toast", "No word can be made just now.");
    ada.type(Keys.SPACE);
    ada.shows(POOL, "Q Z");
    ada.press("done");
    ada.shows("#results h2", "Player 1 and Beginner share the win");
  }

  @Test
  void withNoSettingTheClockFlipsButNeverSaysDone() throws Exception {
    deal("anagrams", "CAT", Map.of());
    sit();
    ada.mentions("#next-flip", " s");
    site.skip(Duration.ofHours(1));
    ada.reload();
    ada.shows("#status strong", "Last words");
    ada.type("cat", Keys.ENTER);
    ada.shows(".word .tile", "C A T");
  }

  @Test
  void aHintIsSpelledAndNotPlayed() throws Exception {
    playBo("CWMX", 3);
    sit();
    ada.press("hint");
    ada.shows(LINE, "C W M");
    showsMoves(3);
  }
}
