package io.github.tilewright.examples.cli.draw;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import java.util.List;
import java.util.stream.Stream;

/** Small pieces of English. */
public final class Prose {
  private Prose() {}

  /** "1 move", "2 moves". */
  public static String count(int number, String noun) {
    return number + " " + noun + (Math.abs(number) == 1 ? "" : "s");
  }

  /** "A", "A and B", "A, B and C". */
  public static String list(List<?> items) {
    List<String> texts = Lists.transform(items, String::valueOf);
    int last = texts.size() - 1;
    return last < 1
        ? String.join("", texts)
        : String.join(", ", texts.subList(0, last)) + " and " + texts.get(last);
  }

  /** The length of the longest of some texts. */
  public static int widest(Stream<String> texts) {
    return texts.mapToInt(String::length).max().orElse(0);
  }

  public static String padEnd(Object text, int width) {
    return Strings.padEnd(text.toString(), width, ' ');
  }

  public static String padStart(Object text, int width) {
    return Strings.padStart(text.toString(), width, ' ');
  }

  /** Who won, or whose move it is. */
  static String standing(GameRecord<?> record) {
    View view = record.state().view();
    if (!view.isOver()) {
      return view instanceof InkwellView inkwell
          ? record.nameOf(inkwell.turn()) + " to play"
          : "Waiting for " + list(Lists.transform(view.waitingOn(), record::nameOf));
    }
    List<Seat> winners = view.winners();
    if (winners.isEmpty() || view.seats().size() == 1) {
      return "Final score: " + view.score(Seat.of(1)).total();
    }
    return list(Lists.transform(winners, record::nameOf))
        + (winners.size() == 1 ? " won with " : " shared the win with ")
        + count(view.score(winners.get(0)).total(), "point");
  }

  /** "Ada: 12 points". */
  public static String player(GameRecord<?> record, Seat seat) {
    View view = record.state().view();
    return record.nameOf(seat)
        + (view.hasResigned(seat) ? " (resigned): " : ": ")
        + count(view.score(seat).total(), "point");
  }
}
