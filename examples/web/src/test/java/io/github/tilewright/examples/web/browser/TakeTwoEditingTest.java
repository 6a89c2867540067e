package io.github.tilewright.examples.web.browser;

import io.github.tilewright.examples.web.Site;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Take Two's grid keeps the player's work, and says what it cannot do. */
class TakeTwoEditingTest extends BrowserFixture {
  @Test
  void tilesDumpedOfflineCannotBeLaidAndTheRestStay() throws Exception {
    Relay relay = Network.shared().relay();
    ada.arriveAt(Site.DEN);
    Board board = playTakeTwo("SSCAT EEEEOO", Map.of("dump", 2));
    try {
      relay.cut();
      for (String left : new String[] {"A C S T", "A C T"}) {
        ada.press("dump");
        ada.clickTile("#dump", 'S');
        ada.shows(Board.HAND, left);
      }
      ada.type("scat");
      ada.shows("#toast", "You have no S to lay.");
    } finally {
      relay.mend(site.address().getPort());
    }
    board.shows("CAT");
    ada.shows(Board.HAND, "E E E E");
  }

  @Test
  void theCursorOutlastsAReloadAndBackspaceTakesWhatWasOnceCrossed() throws Exception {
    Board board = playTakeTwo("CATOS", Map.of());
    ada.type("cat", Keys.ARROW_LEFT.toString().repeat(3), Keys.SPACE, "co");
    board.shows("CAT/O..");
    ada.reload();
    ada.shows("#cursor", "Empty, row 2, column 0, down");

    ada.type(Keys.ARROW_UP, Keys.BACK_SPACE);
    board.shows(".AT/O..");
  }

  @Test
  void aGroupThatCannotMoveSaysWhy() throws Exception {
    Board board = playTakeTwo("CATOS", Map.of(), "lay CAT 1,3 O");
    ada.chord(Keys.SHIFT, Keys.ARROW_UP);
    ada.shows("#toast", "Put the cursor on a tile to move its group.");
    ada.chord(Keys.SHIFT, Keys.ARROW_UP);
    ada.touch(ada.centre("[data-action=group]"));
    ada.touch(board.cell(1, 3), board.cell(0, 1));
    ada.shows("#toast", "That group cannot go there: another tile is in the way.");
    showsMoves(2);
  }

  @Test
  void theEndOfBuildingClosesDialogsAndAScoreChoosesItsOwnPiece() throws Exception {
    deal("take-two", "ATONX BESTS", Map.of(), "person");
    Hands bo = rival("Bo").play("ready");
    adaElsewhere().play("ready", "lay AT.ON");
    sit();
    ada.press("stuck");
    ada.find("#confirm");
    bo.play("lay BESTS", "call");
    ada.shows("#status strong", "Choose a piece");
    ada.shows("dialog", "");

    ada.shows("#board .gold", "A T");
    ada.touch(ada.centre(".price + .price"));
    ada.shows("#board .gold", "O N");
    ada.touch(new Board(ada).cell(1, 1));
    ada.press("keep");
    ada.mentions("#results tfoot", "The piece with AT does not count");
  }

  @Test
  void shortWordsBlanksAndTheCallAreNamedAsPeopleWouldNameThem() throws Exception {
    playTakeTwo("CAT ?", Map.of("deal", 3, "draw", 1, "min-word", 3), "lay AT");
    ada.shows("#guidance", "Too short: AT. A word has 3 letters or more.");
    ada.type(Keys.ENTER);
    ada.shows("#toast", "You have still to place C, and AT is too short.");

    ada.shows("[data-action=call]", "Take one!");
    Hands elsewhere = adaElsewhere().play("lay CAT", "call");
    ada.shows("#shout", "Take one!");
    ada.shows("#status span", "Ada called \"Take one!\" Ada drew a blank.");
    elsewhere.play("lay C/?X", "stuck");
    ada.mentions("#results tfoot", "CX is too short, so C and a blank (X) came off");
    ada.shows("#results tbody th", "A, C, T, a blank");
  }
}
