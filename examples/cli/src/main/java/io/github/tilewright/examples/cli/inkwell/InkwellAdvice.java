package io.github.tilewright.examples.cli.inkwell;

import io.github.tilewright.bots.Risk;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Advice;
import io.github.tilewright.examples.options.Failure;
import java.util.List;
import java.util.stream.Stream;

/** Hints for the player on turn, and the risks to words. */
final class InkwellAdvice extends Advice {
  private final InkwellView view;

  InkwellAdvice(GameRecord<?> record, Thinking thinking) {
    super(record, thinking);
    view = (InkwellView) record.state().view();
  }

  @Override
  public String report(Seat seat, int most, List<String> risks) {
    Failure.require(seat.equals(view.turn()), "it is seat " + view.turn().number() + "'s turn");
    List<String> dangers = Failure.checked(() -> risks(risks));
    return report(seat, most)
        + (dangers.isEmpty() ? "" : "\n\nRisks:\n" + String.join("\n", dangers));
  }

  /**
   * Who could steal some words; if none is given, those on the page.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell one
   */
  List<String> risks(List<String> words) {
    Stream<Risk> risks =
        words.isEmpty()
            ? view.page().stream().map(word -> advisor.risk(view, word))
            : words.stream().map(word -> advisor.risk(view, word));
    return risks.map(risk -> "  " + risk.word() + ": " + risk.describe(wording)).toList();
  }
}
