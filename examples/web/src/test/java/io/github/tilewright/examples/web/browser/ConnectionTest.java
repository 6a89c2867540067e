package io.github.tilewright.examples.web.browser;

import io.github.tilewright.examples.web.Site;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A bad connection loses nothing in silence. Ada reaches the server through a relay. */
class ConnectionTest extends BrowserFixture {
  private static final String[] TAKE_RATE = {"take R", "take A", "take T", "take E"};

  private Relay relay;

  @BeforeEach
  void useTheRelay() {
    relay = Network.shared().relay();
    ada.arriveAt(Site.DEN);
  }

  @AfterEach
  void mendTheRelay() {
    if (relay != null) {
      relay.cut();
      relay.mend(Network.shared().site().address().getPort());
    }
  }

  private void cut() {
    relay.cut();
    ada.mentions("#offline", "Reconnecting…");
  }

  private void mend() {
    relay.mend(site.address().getPort());
    ada.shows("#offline", "");
  }

  @Test
  void aWordAPassAndAResignationOutlastDrops() throws Exception {
    ada.becomePhone();
    playInkwell("RATESOINL", TAKE_RATE);
    ada.type("ra");
    ada.shows("#line .tile", "R A");
    cut();
    ada.type("te");
    mend();
    ada.shows("#line .tile", "R A T E");
    ada.type(Keys.ENTER);
    showsMoves(5);

    cut();
    ada.canReach("[data-action=menu]");
    ada.press("menu");
    ada.press("resign");
    ada.press("yes");
    ada.shows("#offline", "Reconnecting… What you did will be sent then.");
    mend();
    ada.mentions("#results", "resigned");

    playInkwell("RATESOINL");
    cut();
    ada.press("pass");
    ada.press("yes");
    mend();
    ada.mentions("#status", "Ada passed.");
  }

  @Test
  void tilesLaidOnADeadSocketLookUnsavedUntilTheyAre() throws Exception {
    Board board = playTakeTwo("CATSE", Map.of());
    relay.stall();
    ada.type("cat");
    ada.shows("#board .unsaved", "C A T");

    cut();
    mend();
    board.shows("CAT");
    ada.shows("#board .unsaved", "");
  }

  @Test
  void aDeadSocketIsReplacedAndAMoveWhoseAnswerWasLostIsMadeOnce() throws Exception {
    ada.setTiming(Map.of("silence", 300, "ping", 100));
    playInkwell("EEEEEEEEE EE");
    relay.stallAnswers();
    ada.type("11");
    showsMoves(1);

    // With nothing to send, the page's own pings find it out.
    relay.stall();
    adaElsewhere().play("take E");
    showsMoves(2);
    ada.shows("#rack .tile", "E E");
  }

  @Test
  void aRestartedServerGetsTheWordAgainAndDoubtIsSaidAloud(@TempDir Path folder) throws Exception {
    site = new Site(folder);
    try {
      relay.cut();
      relay.mend(site.address().getPort());
      playInkwell("RATESOINL", TAKE_RATE);
      ada.type("ra");
      ada.shows("#line .tile", "R A");
      restart(folder);
      ada.type("te");
      mend();
      ada.shows("#line .tile", "R A T E");

      Hands witness = adaElsewhere();
      relay.stallAnswers();
      ada.type(Keys.ENTER);
      witness.awaitMove(5);
      restart(folder);
      mend();
      ada.mentions("#toast", "check that your last move was made");
      showsMoves(5);
    } finally {
      site.close();
    }
  }

  private void restart(Path folder) {
    cut();
    site.close();
    site = new Site(folder);
  }

  @Test
  void movesMadeOfflineOutlastAReloadAndAreMadeOnce() throws Exception {
    playInkwell("EEEEEEEEE EE");
    Hands witness = adaElsewhere();
    relay.stallAnswers();
    ada.type("11");
    witness.awaitMove(1);
    cut();
    ada.type("22");
    ada.open(Network.shared().site().address().resolve(Page.BLANK));
    relay.mend(site.address().getPort());

    ada.visit("/t/" + table);
    showsMoves(2);
    ada.shows("#rack .tile", "E E");
  }
}
