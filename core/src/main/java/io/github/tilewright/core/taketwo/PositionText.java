package io.github.tilewright.core.taketwo;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** A Take Two position as the lines of a snapshot or a view, and back. */
final class PositionText {
  /** These lines make sense only once the others, and those before them here, are known. */
  private static final ImmutableList<String> READ_LAST =
      ImmutableList.of("draws", "grid", "ready", "stuck", "kept");

  private PositionText() {}

  static String write(TakeTwoView view, List<Tile> bag, Sheet.Kind kind) {
    StringJoiner text = Header.write(view.rules().setup(), view.seats().size(), kind);
    boolean faceUp = !view.table().faceDown();
    text.add(Header.row(kind.bagKeyword(), bag));
    if (faceUp && view.phase() != Phase.BUILDING) {
      text.add("phase " + view.phase());
    }
    if (view.draws() > 0) {
      text.add("draws " + view.draws());
    }
    for (Seat seat : view.seats()) {
      Player player = view.player(seat);
      if (faceUp) {
        text.add(Header.row("hand " + seat.number(), player.hand()));
      }
      Crossword grid = player.grid();
      if (!grid.isEmpty()) {
        text.add("grid " + seat.number() + " " + grid);
      }
      if (player.waiting()) {
        text.add((faceUp ? "stuck " : "ready ") + seat.number());
      }
      if (player.kept() != null) {
        text.add("kept " + seat.number() + " " + player.kept());
      }
      if (player.resigned()) {
        text.add("resigned " + seat.number());
      }
    }
    return text.toString();
  }

  static TakeTwoState read(TakeTwo rules, String text, Sheet.Kind kind) {
    Sheet sheet = Header.open(text, kind, rules.setup());
    TakeTwoPosition position = rules.position(sheet.players());
    List<Line> lines = sheet.position("hand", "grid", "ready", "stuck", "kept", "resigned");
    Set<String> ofTheDeal = ImmutableSet.of(kind.bagKeyword(), "ready", "resigned");
    boolean dealt =
        lines.stream().allMatch(line -> ofTheDeal.contains(Ascii.toLowerCase(line.peek())));
    lines.sort(Comparator.comparing(line -> READ_LAST.indexOf(Ascii.toLowerCase(line.peek()))));
    for (Line line : lines) {
      String keyword = line.keyword("a keyword");
      if (keyword.equals(kind.bagKeyword())) {
        line.blame(() -> position.bag(line.rest()));
      } else if (keyword.equals("ready") && !dealt) {
        throw line.fault("a player can be ready only while the tiles are face down");
      } else {
        line.blameFor(() -> readLine(keyword, line, rules, position));
      }
      line.finish();
    }
    Line last = dealt ? sheet.optional(kind.bagKeyword()).orElse(sheet.last()) : sheet.last();
    return last.blame(dealt ? position::deal : position::build);
  }

  private static void readLine(String keyword, Line line, TakeTwo rules, TakeTwoPosition position) {
    switch (keyword) {
      case "hand" -> position.hand(line.seat(), line.rest());
      case "grid" -> position.laid(line.seat(), MoveText.readGrid(line, rules));
      case "ready", "stuck" -> position.waiting(line.seat());
      case "kept" -> position.kept(line.seat(), MoveText.readCell(line));
      case "resigned" -> position.resigned(line.seat());
      case "draws" -> position.draws(line.integer("the number of draws"));
      case "phase" -> position.phase(readPhase(line));
      default -> throw line.fault("Take Two has no line " + Text.quote(keyword));
    }
  }

  private static Phase readPhase(Line line) {
    String name = line.keyword("a phase");
    return switch (name) {
      case "building" -> Phase.BUILDING;
      case "settling" -> Phase.SETTLING;
      case "over" -> Phase.OVER;
      default -> throw line.fault("expected building, settling or over, not " + Text.quote(name));
    };
  }
}
