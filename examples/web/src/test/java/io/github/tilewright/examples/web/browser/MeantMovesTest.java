package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** The game never plays what the player did not mean. */
class MeantMovesTest extends BrowserFixture {
  private static final Map<String, Integer> SLOW_DOUBLE_TAPS = Map.of("doubleTap", 600_000);

  @Test
  void whatIsTypedIsWhatIsPlayed() throws Exception {
    playInkwell(
        "CUTAELTXQ",
        "take C",
        "take U",
        "take T",
        "write CUT",
        "take A",
        "take E",
        "take L",
        "take T");
    ada.type("plate", Keys.ENTER);
    ada.shows("#guidance", "You have no P.");
    ada.shows("#line .lacking", "P");
    showsMoves(8);

    ada.type(Keys.ESCAPE, "acute");
    ada.shows("#lent .tile", "C U T");
    ada.type(Keys.ENTER);
    ada.shows(".word .tile", "A C U T E");
  }

  @Test
  void ofTwoWordsToTakeTheArrowsAndEnterChooseOneAndEnterTakesIt() throws Exception {
    deal("inkwell", "RATETEARESW", Map.of("inkwell", 11));
    Hands elsewhere = adaElsewhere();
    for (String word : List.of("RATE", "TEAR")) {
      elsewhere.play(word.replaceAll(".", "take $0,").split(",")).play("write " + word);
    }
    elsewhere.play("take E", "take S", "take W");
    sit();
    ada.type("water");
    ada.shows("#guidance", "Tap the word to take: RATE or TEAR.");
    ada.type(Keys.ARROW_DOWN, Keys.ENTER);
    ada.shows("#lent .tile", "R A T E");
    ada.type(Keys.ARROW_DOWN, Keys.ENTER, Keys.ENTER);
    ada.shows(".word .tile", "R A T E W A T E R");
  }

  @Test
  void aSlipOntoADigitInMidWordNeitherPassesNorTakes() throws Exception {
    deal("inkwell", "TOPSEAINL", Map.of(), "person");
    Hands bo = rival("Bo");
    Hands elsewhere = adaElsewhere();
    for (String letter : List.of("T", "O", "P")) {
      elsewhere.play("take " + letter);
      bo.play("pass");
    }
    sit();
    ada.type("to0p44");
    ada.shows("#toast", "Clear your word first, with Esc.");
    ada.type(Keys.ENTER);
    ada.shows(".word .tile", "T O P");
    showsMoves(7);
  }

  @Test
  void theSecondHalfOfADoubleTapDoesNothing() throws Exception {
    ada.becomePhone();
    ada.setTiming(SLOW_DOUBLE_TAPS);
    deal("take-two", "CATSE RS DO GX", Map.of());
    sit();
    Point stuck = ada.centre("[data-action=ready]").moveBy(10, 0);
    ada.touch(stuck);
    assertThat(ada.find("[data-action=stuck]").getRect().x).isLessThan(stuck.x);
    ada.touch(stuck);
    ada.type("c");
    showsMoves(2);

    ada.touch(stuck);
    ada.shows("#bag b", "4");
    ada.touch(stuck);
    ada.type("a");
    showsMoves(4);

    ada.type("sters", Keys.ENTER);
    ada.shows("#bag b", "2");
    ada.type(Keys.ENTER, "d");
    showsMoves(11);
    ada.shows("#toast", "");
  }

  @Test
  void aDoubleTapOnFinishKeepsNoPiece() throws Exception {
    ada.becomePhone();
    ada.setTiming(SLOW_DOUBLE_TAPS);
    playTakeTwo("CATXDOG", Map.of("deal", 7, "check-words", "at-end"), "lay CAT../..X../..DOG");
    Point finish = ada.centre("[data-action=call]");
    ada.touch(finish);
    ada.find("[data-action=keep]");
    ada.touch(finish);

    ada.touch(ada.centre("[data-action=piece][aria-pressed=false]"));
    ada.shows("#board .gold", "D O G");
    showsMoves(3);
  }

  @Test
  void aTapOnItsWayWhenARivalEndsTheBuildingKeepsNoPiece() throws Exception {
    ada.setTiming(SLOW_DOUBLE_TAPS);
    deal("take-two", "ATON BEST", Map.of("deal", 4), "person");
    Hands bo = rival("Bo").play("ready");
    adaElsewhere().play("ready", "lay AT.ON");
    sit();
    Point stuck = ada.centre("[data-action=stuck]");
    bo.play("lay BEST", "call");
    ada.find("[data-action=keep]");
    ada.touch(stuck);

    ada.click("[data-action=piece][aria-pressed=false]");
    ada.shows("#board .gold", "O N");
    showsMoves(5);
  }

  @Test
  void aPassThatMayEndTheGameIsConfirmedInAnySeatAndMadeOnce() throws Exception {
    ada.setTiming(SLOW_DOUBLE_TAPS);
    deal("inkwell", "RATESOINL", Map.of(), "person");
    Hands bo = rival("Bo");
    sit();
    ada.type("0");
    ada.shows("#confirm p", "If you pass and the others do too, the game ends.");
    showsMoves(0);
    ada.press("yes");
    bo.awaitMove(1);
    bo.play("take R");
    showsMoves(2);

    Point pass = ada.centre("[data-action=pass]");
    ada.touch(pass);
    ada.find("#confirm");
    ada.touch(pass);
    ada.press("yes");
    showsMoves(3);
    ada.shows("#toast", "");
  }

  @Test
  void stuckWithAnEmptyBagIsConfirmed() throws Exception {
    playTakeTwo("CATSE", Map.of());
    ada.press("stuck");
    ada.mentions("#confirm", "this ends the game");
    ada.press("no");
    ada.type("c");
    showsMoves(2);
  }

  @Test
  void aRivalsCallMovesNothingUnderAFingerAndMarksTheNewTiles() throws Exception {
    ada.becomePhone();
    deal("take-two", "MNOPRST DOINGLY EE AB", Map.of("deal", 7, "check-words", "at-end"), "person");
    Hands bo = rival("Bo").play("ready");
    adaElsewhere().play("ready");
    bo.play("lay DOINGLY");
    sit();
    Board board = new Board(ada);
    Point square = board.cell(1, 2);
    Point last = board.inHand("T");
    ada.hold(board.inHand("M"), square.moveBy(0, 20), square);
    bo.play("call");
    ada.shows("#bag b", "0");

    assertThat(ada.centre(".target").y).isCloseTo(square.y, Offset.offset(3));
    ada.lift();
    board.shows("1,2 M");
    ada.shows("#hand .new", "A B");
    assertThat(board.cell(1, 2)).isEqualTo(square);
    assertThat(board.inHand("T")).isEqualTo(last);
  }

  @Test
  void neitherAHiddenCursorNorAnOldUndoSpoilsTheGrid() throws Exception {
    Board board = playTakeTwo("CATOS", Map.of());
    ada.type("cat");
    board.shows("CAT");
    ada.reload();
    board.shows("CAT");
    ada.type("o");
    board.shows("CATO");

    adaElsewhere().play("lay CATO/S...");
    board.shows("CATO/S...");
    ada.find("[data-action=undo][aria-disabled=true]");
    ada.chord(Keys.CONTROL, "z");
    showsMoves(6);
    board.shows("CATO/S...");
  }
}
