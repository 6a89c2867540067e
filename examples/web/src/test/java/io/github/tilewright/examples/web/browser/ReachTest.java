package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** Every control is in reach: by touch, by keyboard, and on a small screen. */
class ReachTest extends BrowserFixture {
  private static final int[][] SMALL_SCREENS = {{320, 568}, {374, 552}, {740, 340}, {844, 390}};

  private void fitsEveryScreen(String css) {
    for (int[] screen : SMALL_SCREENS) {
      ada.becomePhone(screen[0], screen[1]);
      ada.canReach(css + ", .bar button, #stage .row button");
      String size = "const d = document.documentElement; return [d.scrollWidth, d.scrollHeight]";
      Page.eventually(
          () ->
              assertThat(ada.script(size)).isEqualTo(List.of((long) screen[0], (long) screen[1])));
    }
  }

  @Test
  void inkwellFitsWithFourPlayersAnInvitationAndHints() throws Exception {
    deal("inkwell", "RATESOINL EEEAAAIII", Map.of(), "person", "person", "person");
    sit();
    ada.press("hints");
    ada.find(".hint");
    fitsEveryScreen("#inkwell .tile, #rack, .hint, .switch, [data-action=invite]");
  }

  @Test
  void takeTwoFitsAndABigHandCanBeDraggedFrom() throws Exception {
    Board board =
        playTakeTwo(
            "AAAABBCCDDDEEEEEFFGGHHIIIJKL MMNNNOOOPPQRRRSSS",
            Map.of("deal", 28, "draw", 10, "dump", 2));
    fitsEveryScreen(Board.HAND + ", .zoom button");

    ada.becomePhone();
    ada.find("#hand [aria-label^=L]");
    Point from = board.inHand("L");
    ada.touch(from, from.moveBy(0, -40), board.cell(0, 1));
    board.shows("0,1 L");

    ada.press("stuck");
    ada.press("more");
    ada.canReach("#hand [aria-label^=P]");
  }

  @Test
  void anagramsFitsWithALargePoolAndAWordBeingTaken() throws Exception {
    site.stack("CAT" + "EINORT".repeat(4));
    deal(Map.of("game", "anagrams", "clock", "10m/flip"));
    adaElsewhere().play("flip ".repeat(27).split(" ")).play("write CAT");
    sit();
    ada.click(".word");
    fitsEveryScreen("#lent .tile, #pool, .word");
  }

  @Test
  void aFingerMovesAGroup() throws Exception {
    ada.becomePhone();
    Board board = playTakeTwo("CATSE", Map.of(), "lay CAT 2,0 S");
    ada.touch(ada.centre("[data-action=group]"));
    ada.find("[data-action=group][aria-pressed=true]");
    ada.touch(board.cell(0, 1), board.cell(-1, 1));
    board.shows("-1,0 CAT 2,0 S");
    ada.find("[data-action=group][aria-pressed=false]");
  }

  @Test
  void aTileChosenByKeyboardFollowsTheArrowsAndCapsLockDoesNotBreakUndo() throws Exception {
    Board board = playTakeTwo("CATSE", Map.of());
    ada.find("#hand [aria-label^=S]").sendKeys(Keys.ENTER);
    ada.type(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
    board.shows("1,1 S");

    ada.script(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Z', ctrlKey: true, bubbles: true}))");
    showsMoves(3);
    board.shows("-");
  }
}
