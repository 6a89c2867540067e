package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The inkwell, and each player's score, rack and words. */
public final class InkwellTable {
  private static final int LINE = 78;
  private static final String INDENT = " ".repeat(11);

  private InkwellTable() {}

  public static String draw(GameRecord<InkwellState> record, Style style) {
    InkwellView view = record.state().view();
    TileText tiles = new TileText(view.rules().tiles(), style);
    StringJoiner text = new StringJoiner("\n", "", "\n");
    for (Seat seat : view.seats()) {
      String heading = Prose.player(record, seat);
      text.add(view.waitingOn().contains(seat) ? style.bold("▸ " + heading) : "  " + heading);
      List<String> words =
          view.page().stream()
              .filter(word -> word.owner().equals(seat))
              .map(
                  word ->
                      word
                          + "*".repeat(Math.min(word.flourishes(), Word.MAX_LENGTH))
                          + " "
                          + view.worth(word))
              .toList();
      if (!words.isEmpty()) {
        text.add("    words  " + wrapped(words));
      }
      List<Tile> rack = Lists.transform(view.rack(seat).toList(), Tile::of);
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

  private static String wrapped(List<String> words) {
    List<String> lines = new ArrayList<>();
    String line = words.get(0);
    for (String word : words.subList(1, words.size())) {
      String longer = line + "   " + word;
      if (INDENT.length() + longer.length() > LINE) {
        lines.add(line);
        longer = word;
      }
      line = longer;
    }
    lines.add(line);
    return String.join("\n" + INDENT, lines);
  }
}
