package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import io.github.tilewright.core.Seat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

class TakeTwoPageTest extends BrowserFixture {
  private PointerInput.Kind pointer = MOUSE;
  private Board board;

  private void playSolitaire(String bag) throws Exception {
    board = playTakeTwo(bag, Map.of());
  }

  /** A tap on one point, or a drag through several. */
  private void touch(Point... path) {
    ada.trace(pointer, List.of(List.of(path)));
  }

  @ParameterizedTest
  @EnumSource(names = {"MOUSE", "TOUCH"})
  void everyGesture(PointerInput.Kind kind) throws Exception {
    pointer = kind;
    if (kind == TOUCH) {
      ada.becomePhone();
    }
    playSolitaire("CATS? OE");
    touch(board.inHand("C"), board.cell(0, 1));
    board.shows("0,1 C");
    ada.clickTile("#hand", 'T');
    touch(board.cell(0, 2));
    board.shows("0,1 CT");
    ada.shows("#board .invalid", "C T");
    ada.shows("#guidance", "Not in the word list: CT.");

    touch(board.cell(0, 2));
    touch(board.cell(0, 3));
    board.shows("0,1 C.T");
    touch(board.cell(0, 1), board.cell(0, 3));
    board.shows("0,1 T.C");
    touch(board.cell(0, 3), board.inHand("A"));
    board.shows("0,1 T");
    touch(board.cell(0, 1));
    touch(board.cell(0, 1));
    board.shows("-");

    touch(board.cell(-1, 1));
    touch(board.cell(-1, 1));
    ada.find(".cursor.down");
    ada.clickTile("#hand", 'C');
    ada.clickTile("#hand", 'A');
    touch(board.inHand("blank"), board.cell(1, 1));
    ada.click("#blank [data-letter=P]");
    board.shows("-1,1 C/A/?P");
    ada.shows("#board .invalid", "");
    ada.press("undo");
    board.shows("-1,1 C/A");

    Point before = board.cell(0, 1);
    touch(board.cell(1, 3), board.cell(1, 3).moveBy(-40, -30));
    assertThat(board.cell(0, 1)).isEqualTo(before.moveBy(-40, -30));
    int size = ada.find("#board .tile").getRect().width;
    if (kind == TOUCH) {
      ada.trace(
          TOUCH,
          List.of(
              List.of(board.cell(0, 2), board.cell(0, 2)),
              List.of(board.cell(0, 4), board.cell(0, 3))));
    } else {
      ada.press("further");
    }
    Page.eventually(() -> assertThat(ada.find("#board .tile").getRect().width).isLessThan(size));
  }

  @Test
  void shiftDragsAGroupAndTheWheelPans() throws Exception {
    playSolitaire("CATSE");
    ada.type("cat", Keys.ARROW_DOWN, "s");
    ada.perform(keys -> keys.keyDown(Keys.SHIFT));
    touch(board.cell(0, 1), board.cell(-1, 0));
    ada.perform(keys -> keys.keyUp(Keys.SHIFT));
    board.shows("-1,-1 CAT 1,3 S");

    Point before = board.cell(0, 0);
    ScrollOrigin origin = ScrollOrigin.fromElement(ada.find("#board"));
    ada.perform(wheel -> wheel.scrollFromOrigin(origin, 0, 100));
    Page.eventually(() -> assertThat(board.cell(0, 0).y).isLessThan(before.y));
  }

  @Test
  void everyKey() {
    board = new Board(ada);
    site.stack("CATO? SE");
    choose("take-two", "solitaire");
    ada.find(".face-down");
    ada.type(Keys.ENTER);
    ada.shows(Board.HAND, "A C O T ");

    ada.type("cato", Keys.BACK_SPACE, Keys.ARROW_LEFT, Keys.SPACE, "to?");
    ada.find("#blank");
    ada.type("p");
    board.shows("CAT/..O/..?P");
    ada.shows("#cursor", "Empty, row 3, column 2, down");
    ada.type("z");
    ada.shows("#toast", "You have no Z to lay.");
    ada.type(Keys.BACK_SPACE, Keys.BACK_SPACE, Keys.BACK_SPACE);
    board.shows("CAT");
    ada.shows("#guidance", "You have still to place O and a blank.");
    ada.type(Keys.DELETE);
    board.shows("CA");
    ada.chord(Keys.CONTROL, "z");
    ada.chord(Keys.SHIFT, Keys.ARROW_UP);
    board.shows("-1,0 CAT");
    ada.type(Keys.ENTER);
    ada.mentions("#toast", "You have still to place O");
    ada.type("toy", Keys.ENTER);
    board.shows("-1,0 CAT/..O/..?Y");
    ada.shows(Board.HAND, "E S");

    ada.type(Keys.ARROW_RIGHT.toString().repeat(30), "s");
    board.shows("-1,0 CAT/..O/..?Y 2,32 S");
    Rectangle box = ada.find("#board").getRect();
    assertThat(board.cell(2, 32).x).isBetween(box.x, box.x + box.width);
    ada.type(Keys.ESCAPE);
    ada.shows("#cursor", "");
  }

  @Test
  void solitaireEndsWithTheChoiceOfAPiece() throws Exception {
    playSolitaire("CATDO GX");
    ada.type("cat");
    ada.shows("#status strong", "2 against 327");
    ada.press("stuck");
    ada.shows(Board.HAND, "G X D O");
    ada.type("x", Keys.ARROW_DOWN, Keys.ARROW_DOWN, "dog");
    ada.type(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_LEFT.toString().repeat(4), Keys.DELETE);
    ada.type(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, "x");
    board.shows("CAT/....X/....DOG");
    ada.press("stuck");
    ada.press("yes");

    ada.shows("[data-action=piece]", "CAT: −8 points DOG: −8 points");
    ada.shows("#board .lifted", "X");
    ada.shows("#board .price", "−8 −8");
    ada.shows("#board .gold", "C A T");
    ada.click("#board [data-cell='2,5']");
    ada.shows("#board .gold", "D O G");
    ada.press("keep");
    ada.shows("#results tbody th", "DOG A, C, T, X");
    ada.mentions("#results", "327");
    assertThat(offeredRecord().state().score(Seat.of(1)).total()).isEqualTo(-8);
  }

  @Test
  void aWholeGameAgainstABot() throws Exception {
    // The bot has no vowel, so it is always stuck and never calls.
    site.stack("CATSE BCDFG RS HK");
    choose("take-two", "play");
    ada.press("ready");
    ada.shows(".seat-2 .tally", "0 of 5 tiles, stuck");
    ada.type("caste");
    ada.shows("[data-action=call]", "Take two!");
    ada.press("call");
    ada.shows(Board.HAND, "R S");
    ada.shows(".seat-2 .tally", "0 of 7 tiles, stuck");
    ada.press("hint");
    ada.press("lay");
    ada.shows(".seat-1 .tally", "7 of 7 tiles");
    ada.press("call");

    ada.shows("#results h2", "You win!");
    assertThat(offeredRecord().state().winners()).containsExactly(Seat.of(1));
    ada.press("step-through");
    ada.shows("#status", "Move 0 The deal.");
    new Board(ada).shows("-");
  }

  @Test
  void aTileIsDumpedByDraggingOrChoosing() throws Exception {
    ada.becomePhone(320, 568);
    board = playTakeTwo("QZATE RSOIN", Map.of("dump", 2));
    ada.touch(board.inHand("Q"), ada.centre("[data-action=dump]"));
    ada.shows("#hand .new", "R S");
    ada.shows("#bag b", "4");
    ada.canReach("#buttons button");

    ada.press("dump");
    ada.clickTile("#dump", 'Z');
    ada.mentions("#status", "dumped Z");
    ada.shows("#bag b", "3");
  }

  @Test
  void theFirstOutIsToldThatACallEndsTheGameAndWhyItWon() throws Exception {
    deal("take-two", "AT QI E", Map.of("deal", 2, "win", "first-out"), "person");
    Hands bo = rival("Bo").play("ready");
    adaElsewhere().play("ready", "lay AT");
    bo.play("lay QI");
    sit();
    ada.shows("[data-action=call]", "Finish!");
    ada.press("call");

    ada.mentions("#results", "Ada went out first");
    ada.shows("#results .totals th", "Ada Bo");
  }
}
