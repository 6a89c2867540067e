package io.github.tilewright.examples.cli.play;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.options.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Hints as lines of text, for any game that bots can play. Each comes from its player's view. */
public class Advice {
  protected final Advisor advisor;

  /** English, with the players' names. */
  protected final Wording wording;

  private final GameRecord<?> record;

  public Advice(GameRecord<?> record, Thinking thinking) {
    this.record = record;
    advisor = thinking.advisor(record.state().rules());
    wording = Wording.of(Locale.ENGLISH).withNames(record::nameOf);
  }

  /**
   * All that the command {@code hint} prints.
   *
   * @param risks the words that {@code --risk} asks about
   */
  public String report(Seat seat, int most, List<String> risks) {
    Failure.require(risks.isEmpty(), "--risk is for Inkwell");
    return report(seat, most);
  }

  protected String report(Seat seat, int most) {
    List<String> hints = hints(seat, most);
    return hints.isEmpty()
        ? "There is nothing for this player to do."
        : "Moves for " + record.nameOf(seat) + ", best first:\n" + String.join("\n", hints);
  }

  /** The best moves, with their reasons. An ending that was solved says so. */
  public final List<String> hints(Seat seat, int most) {
    View view = record.state().viewFor(seat);
    List<Hint> hints =
        Failure.checked(() -> advisor.hints(view, seat)).stream().limit(most).toList();
    int width = Prose.widest(hints.stream().map(hint -> view.formatMove(hint.move())));
    List<String> lines = new ArrayList<>();
    for (Hint hint : hints) {
      lines.add(
          "  " + Prose.padEnd(view.formatMove(hint.move()), width) + "  " + hint.describe(wording));
    }
    for (Hint hint : hints) {
      String solved = "  Solved to the end: " + view.formatMove(hint.move());
      hint.finalLead()
          .ifPresent(lead -> lines.add(solved + " gives a final lead of " + lead + "."));
    }
    return lines;
  }
}
