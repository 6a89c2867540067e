package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

class TakeTwoPageTest extends BrowserFixture {
  private static final String HAND = "#hand button";

  private PointerInput.Kind pointer = MOUSE;

  private void playSolitaire(String bag) {
    site.stack(bag);
    choose("take-two", "solitaire");
    ada.find(".face-down:nth-child(5)");
    ada.press("ready");
    ada.find(HAND);
  }

  /** Waits until the server has accepted a grid, and the board shows it. */
  private void showsGrid(String grid) {
    String read =
        """
        return [...document.querySelectorAll('#board[aria-busy=false] .tile')]
          .map(t => `${t.dataset.cell} ${t.matches('.blank') ? '?' : ''}${t.textContent}`)
          .join(' ') || '-'""";
    Page.eventually(
        () ->
            assertThat(Crossword.parse((String) ada.script(read)))
                .isEqualTo(Crossword.parse(grid)));
  }

  private Point cell(int row, int column) {
    String locate =
        """
        const board = document.getElementById('board'), box = board.getBoundingClientRect();
        const [x, y, size] = ['--x', '--y', '--cell'].map(n => parseFloat(board.style.getPropertyValue(n)));
        return [box.x + x + (arguments[1] + .5) * size, box.y + y + (arguments[0] + .5) * size].map(Math.round)""";
    List<?> point = (List<?>) ada.script(locate, row, column);
    return new Point(((Long) point.get(0)).intValue(), ((Long) point.get(1)).intValue());
  }

  private Point inHand(String label) {
    Rectangle box = ada.find("#hand [aria-label^='" + label + "']").getRect();
    return new Point(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** A tap on one point, or a drag through several. */
  private void touch(Point... path) {
    ada.trace(pointer, List.of(List.of(path)));
  }

  @ParameterizedTest
  @EnumSource(names = {"MOUSE", "TOUCH"})
  void everyGesture(PointerInput.Kind kind) {
    pointer = kind;
    if (kind == TOUCH) {
      ada.becomePhone();
    }
    playSolitaire("CATS? OE");
    touch(inHand("C"), cell(0, 1));
    showsGrid("0,1 C");
    ada.clickTile("#hand", 'T');
    touch(cell(0, 2));
    showsGrid("0,1 CT");
    ada.shows("#board .invalid", "C T");
    ada.shows("#guidance", "Not in the word list: CT.");

    touch(cell(0, 2));
    touch(cell(0, 3));
    showsGrid("0,1 C.T");
    touch(cell(0, 1), cell(0, 3));
    showsGrid("0,1 T.C");
    touch(cell(0, 3), inHand("A"));
    showsGrid("0,1 T");
    touch(cell(0, 1));
    touch(cell(0, 1));
    showsGrid("-");

    touch(cell(-1, 1));
    touch(cell(-1, 1));
    ada.find(".cursor.down");
    ada.clickTile("#hand", 'C');
    ada.clickTile("#hand", 'A');
    touch(inHand("blank"), cell(1, 1));
    ada.click("#blank [data-letter=P]");
    showsGrid("-1,1 C/A/?P");
    ada.shows("#board .invalid", "");
    ada.press("undo");
    showsGrid("-1,1 C/A");

    Point before = cell(0, 1);
    touch(cell(1, 3), cell(1, 3).moveBy(-40, -30));
    assertThat(cell(0, 1)).isEqualTo(before.moveBy(-40, -30));
    int size = ada.find("#board .tile").getRect().width;
    if (kind == TOUCH) {
      ada.trace(TOUCH, List.of(List.of(cell(0, 2), cell(0, 2)), List.of(cell(0, 4), cell(0, 3))));
    } else {
      ada.press("further");
    }
    Page.eventually(() -> assertThat(ada.find("#board .tile").getRect().width).isLessThan(size));
  }

  @Test
  void shiftDragsAGroupAndTheWheelPans() {
    playSolitaire("CATSE");
    ada.type("cat", Keys.ARROW_DOWN, "s");
    ada.perform(keys -> keys.keyDown(Keys.SHIFT));
    touch(cell(0, 1), cell(-1, 0));
    ada.perform(keys -> keys.keyUp(Keys.SHIFT));
    showsGrid("-1,-1 CAT 1,3 S");

    Point before = cell(0, 0);
    ScrollOrigin board = ScrollOrigin.fromElement(ada.find("#board"));
    ada.perform(wheel -> wheel.scrollFromOrigin(board, 0, 100));
    Page.eventually(() -> assertThat(cell(0, 0).y).isLessThan(before.y));
  }

  @Test
  void everyKey() {
    site.stack("CATO? SE");
    choose("take-two", "solitaire");
    ada.find(".face-down");
    ada.type(Keys.ENTER);
    ada.shows(HAND, "A C O T ");

    ada.type("cato", Keys.BACK_SPACE, Keys.ARROW_LEFT, Keys.SPACE, "to?");
    ada.find("#blank");
    ada.type("p");
    showsGrid("CAT/..O/..?P");
    ada.shows("#cursor", "Empty, row 3, column 2, down");
    ada.type("z");
    ada.shows("#toast", "You have no Z to lay.");
    ada.type(Keys.BACK_SPACE, Keys.BACK_SPACE, Keys.BACK_SPACE);
    showsGrid("CAT");
    ada.type(Keys.DELETE);
    showsGrid("CA");
    ada.chord(Keys.CONTROL, "z");
    ada.chord(Keys.SHIFT, Keys.ARROW_UP);
    showsGrid("-1,0 CAT");
    ada.type(Keys.ENTER);
    ada.mentions("#toast", "You have still to place O");
    ada.type("toy", Keys.ENTER);
    showsGrid("-1,0 CAT/..O/..?Y");
    ada.shows(HAND, "E S");

    ada.type(Keys.ARROW_RIGHT.toString().repeat(30), "s");
    showsGrid("-1,0 CAT/..O/..?Y 2,32 S");
    Rectangle board = ada.find("#board").getRect();
    assertThat(cell(2, 32).x).isBetween(board.x, board.x + board.width);
    ada.type(Keys.ESCAPE);
    ada.shows("#cursor", "");
  }

  @Test
  void solitaireEndsWithTheChoiceOfAPiece() throws Exception {
    playSolitaire("CATDO GX");
    ada.type("cat");
    ada.shows("#status strong", "2 against 327");
    ada.press("stuck");
    ada.shows(HAND, "D G O X");
    ada.type("x", Keys.ARROW_DOWN, Keys.ARROW_DOWN, "dog");
    ada.type(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_LEFT.toString().repeat(4), Keys.DELETE);
    ada.type(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, "x");
    showsGrid("CAT/....X/....DOG");
    ada.press("stuck");

    ada.shows("[data-action=piece]", "CAT: −8 points DOG: −8 points");
    ada.shows("#board .lifted", "X");
    ada.shows("#board .price", "−8 −8");
    ada.shows("#board .gold", "C A T");
    ada.click("#board [data-cell='2,5']");
    ada.shows("#board .gold", "D O G");
    ada.press("keep");
    ada.shows("#results tbody th", "DOG A C T X");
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
    ada.shows(HAND, "R S");
    ada.shows(".seat-2 .tally", "0 of 7 tiles, stuck");
    ada.press("hint");
    ada.press("lay");
    ada.shows(".seat-1 .tally", "7 of 7 tiles");
    ada.press("call");

    ada.shows("#results h2", "You win!");
    assertThat(offeredRecord().state().winners()).containsExactly(Seat.of(1));
    ada.press("step-through");
    ada.shows("#status", "Move 0 The deal.");
    showsGrid("-");
  }
}
