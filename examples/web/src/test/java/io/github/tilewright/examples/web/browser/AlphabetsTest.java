package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.web.Site;
import io.github.tilewright.examples.web.table.Language;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.scoring.TileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Letters beyond A to Z are typed, and drawn the right way round. */
class AlphabetsTest extends BrowserFixture {
  private void press(String key, String modifiers) {
    ada.script(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: arguments[0], bubbles: true, %s}))"
            .formatted(modifiers),
        key);
  }

  private void typeCoeur(String modifiers) {
    ada.type("c");
    press("d", "altKey: true"); // A shortcut of the browser's.
    press("œ", modifiers);
    ada.type("ur");
  }

  @Test
  void optionAndAltGrTypeLettersInEveryGame() throws Exception {
    playInkwell("COEURSATI");
    typeCoeur("altKey: true");
    ada.shows("#line .tile", "C O E U R");

    Board board = playTakeTwo("COEUR", Map.of());
    typeCoeur("altKey: true, ctrlKey: true, modifierAltGraph: true");
    board.shows("COEUR");

    deal("anagrams", "COEUR", Map.of());
    sit();
    typeCoeur("modifierAltGraph: true");
    ada.shows("#line .tile", "C O E U R");
  }

  @Test
  void aTileOfTwoLettersIsTypedKeyByKey(@TempDir Path folder) throws Exception {
    TileSet hungarian = TileSet.named("hungarian");
    WordList words = WordList.of(hungarian.alphabet(), List.of("szál"));
    try (Site server = new Site(folder, Languages.with(new Language(words, hungarian, Map.of())))) {
      use(server);
      site.stack(hungarian, "[SZ]ÁLS");
      deal(Map.of("game", "take-two", "rules", Map.of("deal", 4)));
      adaElsewhere().play("ready");
      sit();
      ada.type("szál");
      ada.shows("#board[aria-busy=false] .tile:not(.invalid)", "SZ Á L");

      deal(Map.of("game", "anagrams", "clock", "10m/flip"));
      adaElsewhere().play("flip", "flip", "flip", "flip");
      sit();
      ada.type("szál", Keys.ENTER);
      ada.shows(".word .tile", "SZ Á L");
    }
  }

  private void runsRightToLeft(String tiles) {
    assertThat(ada.centre(tiles + ":nth-child(1)").x)
        .isGreaterThan(ada.centre(tiles + ":nth-child(2)").x);
  }

  @Test
  void hebrewRunsRightToLeftAndItsFinalFormsAreTyped(@TempDir Path folder) throws Exception {
    TileSet hebrew = TileSet.named("hebrew");
    WordList words = WordList.of(hebrew.alphabet(), List.of("מלך"));
    try (Site server = new Site(folder, Languages.with(new Language(words, hebrew, Map.of())))) {
      use(server);
      site.stack(hebrew, "מלכא");
      deal(Map.of("game", "take-two", "rules", Map.of("deal", 4)));
      adaElsewhere().play("ready");
      sit();
      ada.type("מלך", Keys.ARROW_LEFT, "א");
      ada.shows("#board[aria-busy=false] .tile", "מ ל כ א");
      ada.shows("#board [data-cell='0,4']", "א");
      runsRightToLeft("#board .tile");
      ada.touch(ada.centre("[data-cell='0,4']"), ada.centre("[data-cell='0,0']").moveBy(54, 0));
      ada.shows("#board [data-cell='0,-1']", "א");

      deal(Map.of("game", "inkwell", "rules", Map.of("inkwell", 4)));
      adaElsewhere().play("take מ", "take ל", "take כ");
      writesTheWord();
      deal(Map.of("game", "anagrams", "clock", "10m/flip"));
      adaElsewhere().play("flip", "flip", "flip");
      writesTheWord();
    }
  }

  private void writesTheWord() {
    sit();
    ada.type("מלך");
    ada.shows("#line .tile", "מ ל כ");
    runsRightToLeft("#line .tile");
    ada.type(Keys.ENTER);
    runsRightToLeft(".word .tile");
  }
}
