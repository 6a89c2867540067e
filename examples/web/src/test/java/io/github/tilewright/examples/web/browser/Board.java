package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.crossword.Crossword;
import java.util.List;
import org.openqa.selenium.Point;

/** Take Two's board and hand, on somebody's page. */
record Board(Page page) {
  static final String HAND = "#hand button.tile";

  /** Waits until the server has accepted a grid, and the board shows it. */
  void shows(String grid) {
    String read =
        """
        return document.querySelector('#board[aria-busy=false]') && ([...document.querySelectorAll('#board .tile')]
          .map(t => `${t.dataset.cell} ${t.matches('.blank') ? '?' : ''}${t.textContent}`)
          .join(' ') || '-')""";
    Page.eventually(
        () -> {
          String shown = (String) page.await(read, "value");
          assertThat(shown).as("the saved grid").isNotNull();
          assertThat(Crossword.parse(shown)).isEqualTo(Crossword.parse(grid));
        });
  }

  Point cell(int row, int column) {
    String locate =
        """
        const board = document.getElementById('board'), box = board.getBoundingClientRect();
        const [x, y, size] = ['--x', '--y', '--cell'].map(n => parseFloat(board.style.getPropertyValue(n)));
        return [box.x + x + (arguments[1] + .5) * size, box.y + y + (arguments[0] + .5) * size].map(Math.round)""";
    List<?> point = (List<?>) page.script(locate, row, column);
    return new Point(((Long) point.get(0)).intValue(), ((Long) point.get(1)).intValue());
  }

  Point inHand(String label) {
    return page.centre("#hand [aria-label^='" + label + "']");
  }
}
