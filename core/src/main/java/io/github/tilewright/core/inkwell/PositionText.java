package io.github.tilewright.core.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.core.internal.Line;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** An Inkwell position as the lines of a snapshot or a view, and back. */
final class PositionText {
  private PositionText() {}

  static String write(InkwellView view, List<Tile> bag, Sheet.Kind kind) {
    StringJoiner text = Header.write(view.rules().setup(), view.seats().size(), kind);
    if (kind == Sheet.Kind.GAME && isFreshDeal(view)) {
      Iterable<Object> all = Iterables.concat(Lists.transform(view.inkwell(), Optional::get), bag);
      return text.add(Header.row("bag", all)).toString();
    }
    text.add(
        Header.row(
            "inkwell",
            Lists.transform(view.inkwell(), place -> place.map(Letter::toString).orElse("."))));
    text.add(Header.row(kind.bagKeyword(), bag));
    for (Seat seat : view.seats()) {
      text.add(Header.row("rack " + seat.number(), view.rack(seat)));
    }
    for (PageWord word : view.page()) {
      text.add(
          "word "
              + word.owner().number()
              + " "
              + word
              + (word.flourishes() > 0 ? " " + word.flourishes() : ""));
    }
    text.add("turn " + view.turn().number());
    view.seats().stream()
        .filter(view::hasResigned)
        .forEach(seat -> text.add("resigned " + seat.number()));
    if (view.isRoundQuiet() && view.turn().number() > 1) {
      text.add("quiet");
    }
    if (view.isOver() || endsWhenRestored(view)) {
      text.add(view.isOver() ? "over yes" : "over no");
    }
    return text.toString();
  }

  private static boolean isFreshDeal(InkwellView view) {
    Table table = view.table();
    return view.turn().number() == 1
        && !table.over()
        && table.page().isEmpty()
        && table.resigned().isEmpty()
        && table.racks().stream().allMatch(Letters::isEmpty)
        && table.inkwell().stream().allMatch(Optional::isPresent)
        && (table.inkwell().size() == view.rules().inkwellSize() || view.bagSize() == 0)
        && !endsWhenRestored(view);
  }

  /** The only player who could move may resign out of turn, after the end was tested. */
  private static boolean endsWhenRestored(InkwellView view) {
    return view.turn().number() == 1 && !view.rules().freePass() && MoveFinder.nobodyCanPlay(view);
  }

  static InkwellState read(Inkwell rules, String text, Sheet.Kind kind) {
    Sheet sheet = Header.open(text, kind, rules.setup());
    InkwellPosition position = rules.position(sheet.players());
    boolean dealt = true;
    for (Line line : sheet.position("rack", "resigned")) {
      String keyword = line.keyword("a keyword");
      if (keyword.equals(kind.bagKeyword())) {
        line.blame(() -> position.bag(line.rest()));
      } else {
        line.blameFor(() -> readLine(keyword, line, position));
        dealt = false;
      }
      line.finish();
    }
    return sheet.last().blame(dealt ? position::deal : position::build);
  }

  private static void readLine(String keyword, Line line, InkwellPosition position) {
    switch (keyword) {
      case "inkwell" -> position.inkwell(line.rest());
      case "rack" -> position.rack(line.seat(), line.rest());
      case "word" ->
          position.word(
              line.seat(),
              line.next("a word"),
              line.hasNext() ? line.integer("a number of flourishes") : 0);
      case "turn" -> position.turn(line.seat());
      case "resigned" -> position.resigned(line.seat());
      case "quiet" -> position.quiet();
      case "over" -> position.over(isYes(line));
      default -> throw line.fault("Inkwell has no line " + Text.quote(keyword));
    }
  }

  private static boolean isYes(Line line) {
    String answer = line.keyword("yes or no");
    checkArgument(
        answer.equals("yes") || answer.equals("no"),
        "expected yes or no, not %s",
        Text.quote(answer));
    return answer.equals("yes");
  }
}
