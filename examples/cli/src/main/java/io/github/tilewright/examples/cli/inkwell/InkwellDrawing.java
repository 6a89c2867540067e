package io.github.tilewright.examples.cli.inkwell;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.draw.Canvas;
import io.github.tilewright.examples.cli.draw.Drawing;
import io.github.tilewright.examples.cli.draw.Face;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.draw.TileText;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The inkwell, and each player's score, rack and words. */
final class InkwellDrawing extends Drawing {
  private final InkwellView view;

  InkwellDrawing(GameRecord<?> record, InkwellView view) {
    super(record, view);
    this.view = view;
  }

  @Override
  public String table(Style style) {
    TileText tiles = new TileText(view.rules().tiles(), style);
    StringJoiner text = new StringJoiner("\n", "", "\n");
    for (Seat seat : view.seats()) {
      text.add(heading(seat, view.waitingOn().contains(seat), style));
      if (!wordsOf(seat).isEmpty()) {
        text.add(Prose.wrapped("    words  ", Lists.transform(wordsOf(seat), this::label)));
      }
      List<Tile> rack = rackOf(seat);
      String room = " ·".repeat(view.rules().rackSize() - rack.size());
      text.add(
          "    rack   " + (tiles.row(rack) + style.faint(rack.isEmpty() ? room.strip() : room)));
    }
    String inkwell =
        view.inkwell().stream()
            .map(place -> place.map(Tile::of).map(tiles::tile).orElse(style.faint("·")))
            .collect(joining(" "));
    text.add("").add("  Inkwell  " + inkwell + style.faint("   " + view.bagSize() + " in the bag"));
    return text.toString();
  }

  private String label(PageWord word) {
    return word + "*".repeat(Math.min(word.flourishes(), Word.MAX_LENGTH)) + " " + view.worth(word);
  }

  @Override
  protected String overview(Style style) {
    return view.isOver() ? "" : table(style) + "\n";
  }

  @Override
  protected String standing() {
    return view.isOver() ? super.standing() : nameOf(view.turn()) + " to play";
  }

  @Override
  protected void paint(Canvas canvas) {
    List<Tile> inkwell = view.inkwell().stream().flatMap(Optional::stream).map(Tile::of).toList();
    if (!inkwell.isEmpty()) {
      canvas.heading("Inkwell");
      canvas.row(inkwell, view.bagSize() + " in the bag", Face.INK);
    }
    for (Seat seat : view.seats()) {
      canvas.heading(player(seat));
      canvas.words(
          wordsOf(seat),
          PageWord::word,
          word -> view.worth(word) + (word.flourishes() == 0 ? "" : " ✦" + word.flourishes()));
      canvas.row(rackOf(seat), "on the rack", Face.SPARE);
    }
  }

  private List<PageWord> wordsOf(Seat seat) {
    return view.page().stream().filter(word -> word.owner().equals(seat)).toList();
  }

  private List<Tile> rackOf(Seat seat) {
    return Tile.allOf(view.rack(seat));
  }
}
