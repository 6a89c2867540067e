package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.scoring.Score;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A position as one view shows it, as text and as SVG. As it stands it draws any game, from the
 * text of that view; a game with a table of its own overrides it.
 */
public class Drawing {
  /** The lines of a view's text that say nothing about the table. */
  private static final Pattern NOT_THE_TABLE =
      Pattern.compile(
          "(tilewright-view|game|players|tiles|lexicon|scorer|validator|bonus|rule|unseen)( .*)?");

  /** For the players' names. Its state may hold more than the view shows. */
  private final GameRecord<?> record;

  private final View view;

  public Drawing(GameRecord<?> record, View view) {
    this.record = record;
    this.view = view;
  }

  /** What a player needs to see in order to move. */
  public String table(Style style) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    for (Seat seat : view.seats()) {
      // The view's text knows the players only by their seats.
      String number = style.faint(" (seat " + seat.number() + ")");
      text.add(heading(seat, view.waitingOn().contains(seat), style) + number);
    }
    return text + "\n" + overview(style).stripTrailing() + "\n";
  }

  /** What a report shows before the scores, with an empty line after it. */
  protected String overview(Style style) {
    return position().stream().map(line -> "  " + line + "\n").collect(joining()) + "\n";
  }

  /** What a report shows between a player's name and their score. */
  protected String detailsOf(Seat seat, Style style) {
    return "";
  }

  /** Who won, or whose move it is. */
  protected String standing() {
    if (!view.isOver()) {
      return "Waiting for " + Prose.list(Lists.transform(view.waitingOn(), this::nameOf));
    }
    return switch (view.howItEnded().orElseThrow()) {
      case "abort" -> "The game was aborted, and nobody won";
      case "draw" -> "The game was drawn";
      case "stop" -> "The game was stopped. " + result();
      default -> result();
    };
  }

  private String result() {
    List<Seat> winners = record.state().winners();
    if (winners.isEmpty() || view.seats().size() == 1) {
      return "Final score: " + view.score(Seat.of(1)).total();
    }
    return Prose.list(Lists.transform(winners, this::nameOf))
        + (winners.size() == 1 ? " won with " : " shared the win with ")
        + Prose.count(view.score(winners.get(0)).total(), "point");
  }

  /** Fills a picture, but for the line that says who won. */
  protected void paint(Canvas canvas) {
    view.seats().forEach(seat -> canvas.heading(player(seat)));
    for (String line : position()) {
      canvas.caption(line, 0);
      canvas.advance(0.6);
    }
  }

  /** The game as it stands: the table, the itemised scores, and the result. */
  public final String report(Style style) {
    StringBuilder text = new StringBuilder(overview(style));
    for (Seat seat : view.seats()) {
      text.append(style.bold(player(seat))).append('\n');
      text.append(detailsOf(seat, style)).append(itemise(view.score(seat))).append('\n');
    }
    return text.append(style.bold(standing() + ".")).append('\n').toString();
  }

  public final String svg() {
    Canvas canvas = new Canvas(view.rules().tiles());
    paint(canvas);
    if (view.seats().size() > 1) {
      canvas.heading(standing());
    }
    return canvas.toSvg(view.rules().game() + ". " + standing());
  }

  /** "Ada: 12 points". */
  public final String player(Seat seat) {
    String left =
        view.forfeitReasonOf(seat)
            .map(reason -> " (forfeited: " + Terminal.printable(reason) + ")")
            .orElse(view.hasResigned(seat) ? " (resigned)" : "");
    return nameOf(seat) + left + ": " + Prose.count(view.score(seat).total(), "point");
  }

  /** A player's line at the table, with a mark if it is their move. */
  protected final String heading(Seat seat, boolean marked, Style style) {
    return marked ? style.bold("▸ " + player(seat)) : "  " + player(seat);
  }

  protected final String nameOf(Seat seat) {
    return record.nameOf(seat);
  }

  private List<String> position() {
    Stream<String> lines = view.toText().lines().filter(NOT_THE_TABLE.asMatchPredicate().negate());
    return Stream.concat(lines.map(Terminal::printable), Stream.of(view.bagSize() + " in the bag"))
        .toList();
  }

  /** A line for each word and each bonus, and one for the tiles left over. */
  private static String itemise(Score score) {
    int width =
        Prose.widest(
            score.lines().stream()
                .filter(line -> line.isWord() || line.isBonus())
                .map(Drawing::subjectOf));
    StringBuilder text = new StringBuilder();
    for (Score.Line line : score.lines()) {
      String items = line.items().stream().map(Terminal::printable).collect(joining(", "));
      text.append(Prose.padStart(line.total(), 6)).append("  ");
      text.append(Prose.padEnd(subjectOf(line), width)).append("  ").append(items).append('\n');
    }
    return text.toString();
  }

  private static String subjectOf(Score.Line line) {
    return Terminal.printable(line.subject()) + (line.isBonus() ? " (bonus)" : "");
  }
}
