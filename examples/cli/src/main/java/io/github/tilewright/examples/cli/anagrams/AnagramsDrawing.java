package io.github.tilewright.examples.cli.anagrams;

import com.google.common.collect.Lists;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.draw.Canvas;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.draw.Face;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.StringJoiner;

/** Each player's score and words, and the pool. */
final class AnagramsDrawing extends Drawing {
  private static final int TILES_IN_A_LINE = 16;

  private final AnagramsView view;

  AnagramsDrawing(GameRecord<?> record, AnagramsView view) {
    super(record, view);
    this.view = view;
  }

  @Override
  public String table(Style style) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    // Words go beside the names, since a table can be redrawn only if it fits the window.
    int width = Prose.widest(view.seats().stream().map(this::label)) + 3;
    for (Seat seat : view.seats()) {
      List<String> words = Lists.transform(view.wordsOf(seat), Word::toString);
      text.add(
          words.isEmpty() ? label(seat) : Prose.wrapped(Prose.padEnd(label(seat), width), words));
    }
    // Only a word's length scores, so the tiles show no values.
    List<String> rows =
        Lists.transform(
            Lists.partition(view.pool().toList(), TILES_IN_A_LINE),
            row -> String.join(" ", Lists.transform(row, letter -> tile(letter, style))));
    String pool = rows.isEmpty() ? style.faint("empty") : String.join("\n        ", rows);
    text.add("").add("  Pool  " + pool);
    return text.add(style.faint("        " + view.bagSize() + " in the bag")).toString();
  }

  private String label(Seat seat) {
    return "  " + player(seat) + (view.isDone(seat) ? ", done" : "");
  }

  private static String tile(Letter letter, Style style) {
    return style.coloured() ? style.tile(" " + letter.text() + " ") : letter.toString();
  }

  @Override
  protected String overview(Style style) {
    return view.isOver() ? "" : table(style) + "\n";
  }

  @Override
  protected String standing() {
    return view.isOver() || view.bagSize() == 0
        ? super.standing()
        : nameOf(view.turn()) + " to flip";
  }

  @Override
  protected void paint(Canvas canvas) {
    if (!view.pool().isEmpty()) {
      canvas.heading("Pool");
      canvas.row(Tile.allOf(view.pool()), view.bagSize() + " in the bag", Face.INK);
    }
    for (Seat seat : view.seats()) {
      canvas.heading(player(seat));
      canvas.words(view.wordsOf(seat), word -> word, word -> "");
    }
  }
}
