package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.Grade;
import io.github.tilewright.bots.Review;
import io.github.tilewright.bots.ReviewedMove;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A review as an SVG graph: a line for each player's score, with rings on the blunders. */
public final class ScoreGraph {
  private static final int LEFT = 40;
  private static final int WIDTH = 640;
  private static final int HEIGHT = 280;

  /** Okabe and Ito's colours, which stay apart under colour blindness; one for each seat. */
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999");

  private final Canvas canvas;

  /** The scores by seat, at the start and after each move. */
  private final List<List<Integer>> scores = new ArrayList<>();

  private final int lowest;
  private final int highest;

  private ScoreGraph(GameState start, Review review) {
    canvas = new Canvas(start.rules().tiles());
    scores.add(Lists.transform(start.seats(), seat -> start.score(seat).total()));
    review.moves().forEach(move -> scores.add(move.scores()));
    IntSummaryStatistics all =
        scores.stream().flatMap(List::stream).mapToInt(n -> n).summaryStatistics();
    lowest = Math.min(0, all.getMin());
    highest = Math.max(1, all.getMax());
  }

  public static String svg(GameRecord<?> record, Review review, Wording wording) {
    ScoreGraph graph = new ScoreGraph(record.start(), review);
    graph.axes();
    record.state().seats().forEach(graph::line);
    review.moves().stream()
        .filter(move -> move.grade().equals(Optional.of(Grade.BLUNDER)))
        .forEach(move -> graph.ring(move, wording));
    record.state().seats().forEach(seat -> graph.legend(seat, record.nameOf(seat)));
    return graph.canvas.toSvg("The scores after each move");
  }

  private void axes() {
    canvas.add("<g font-size='13' fill='#6b6457' text-anchor='end'>");
    for (int score : ImmutableSet.of(lowest, 0, highest / 2, highest)) {
      canvas.add("<path d='M%d %dh%d' stroke='#d9d1bf'/>", LEFT, y(score), WIDTH);
      // A score just below zero would print over it.
      if (score >= 0 || y(score) - y(0) > 13) {
        canvas.add("<text x='%d' y='%d'>%d</text>", LEFT - 6, y(score) + 4, score);
      }
    }
    String moves = Prose.count(scores.size() - 1, "move");
    canvas.add(
        "<text x='%d' y='%d'>%s; a ring is a blunder</text></g>", LEFT + WIDTH, HEIGHT + 22, moves);
    canvas.reach(LEFT + WIDTH);
    canvas.advance(HEIGHT / (double) Canvas.TILE + 0.5);
  }

  private void line(Seat seat) {
    String points =
        IntStream.range(0, scores.size())
            .mapToObj(moves -> x(moves) + "," + y(scores.get(moves).get(seat.number() - 1)))
            .collect(joining(" "));
    canvas.add(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5'/>",
        points, colourOf(seat));
  }

  private void ring(ReviewedMove move, Wording wording) {
    int number = move.index() + 1;
    canvas.add(
        "<circle cx='%d' cy='%d' r='4' fill='#fdfaf2' stroke='%s' stroke-width='2'><title>%s</title></circle>",
        x(number),
        y(move.scores().get(move.seat().number() - 1)),
        colourOf(move.seat()),
        Canvas.escape(number + ". " + move.text() + ". " + move.describe(wording)));
  }

  private void legend(Seat seat, String name) {
    canvas.swatch(colourOf(seat));
    canvas.caption(
        name + ": " + Prose.count(scores.get(scores.size() - 1).get(seat.number() - 1), "point"),
        1);
    canvas.advance(0.6);
  }

  private int x(int moves) {
    return LEFT + (int) ((long) WIDTH * moves / Math.max(1, scores.size() - 1));
  }

  private int y(int score) {
    return (int) (HEIGHT * ((long) highest - score) / ((long) highest - lowest));
  }

  private static String colourOf(Seat seat) {
    return COLOURS.get(seat.number() - 1);
  }
}
