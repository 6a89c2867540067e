package io.github.tilewright.examples.cli.play;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.bots.inkwell.Analysis;
import io.github.tilewright.examples.bots.inkwell.Decision;
import io.github.tilewright.examples.bots.inkwell.Expert;
import io.github.tilewright.examples.bots.inkwell.Hint;
import io.github.tilewright.examples.bots.inkwell.Risk;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.options.Thinking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The analysis of an Inkwell position, as lines of text. */
@SuppressWarnings("deprecation")
public final class InkwellAdvice {
  private static final Pattern SEAT = Pattern.compile("Seat (\\d)");

  private final GameRecord<InkwellState> record;
  private final InkwellView view;
  private final Thinking thinking;
  private final Analysis analysis;

  public InkwellAdvice(GameRecord<InkwellState> record, Thinking thinking) {
    this.record = record;
    this.view = record.state().view();
    this.thinking = thinking;
    this.analysis = Analysis.of(view, thinking.vocabulary());
  }

  /** The best moves with their reasons. An ending that can be solved says so. */
  public List<String> hints(int most, long seed) {
    List<Hint> hints = analysis.hints(most);
    int width = Prose.widest(hints.stream().map(hint -> view.formatMove(hint.move())));
    List<String> lines = new ArrayList<>();
    for (Hint hint : hints) {
      lines.add(
          "  " + Prose.padEnd(view.formatMove(hint.move()), width) + "  " + named(hint.reason()));
    }
    if (view.bagSize() == 0 && view.inkwell().stream().allMatch(Optional::isEmpty)) {
      Decision best = new Expert(thinking.vocabulary(), thinking.budget(), seed).decide(view);
      String move = view.formatMove(best.move());
      best.finalLead()
          .ifPresent(
              lead ->
                  lines.add(
                      "  Solved to the end: " + move + " gives a final lead of " + lead + "."));
    }
    return lines;
  }

  /**
   * Who could steal some words; if none is given, those on the page.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell one
   */
  public List<String> risks(List<String> words) {
    Stream<Risk> risks =
        words.isEmpty()
            ? view.page().stream().map(analysis::risk)
            : words.stream().map(analysis::risk);
    return risks.map(risk -> "  " + risk.word() + ": " + named(risk.summary())).toList();
  }

  /** The analysis sees only a view, and so calls the players by their seats. */
  private String named(String sentence) {
    return SEAT.matcher(sentence)
        .replaceAll(
            seat ->
                Matcher.quoteReplacement(record.nameOf(Seat.of(Integer.parseInt(seat.group(1))))));
  }
}
