package io.github.tilewright.examples.embedding;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Grade;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Vocabulary;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;

/** A "find the best steal" puzzle, the same for everybody on one date, that grades any answer. */
public final class DailySteal {
  private static final Inkwell RULES = Inkwell.builder().freePass(true).build();
  private static final int FEWEST_WORDS = 4;
  private static final int FEWEST_LETTERS = 4;

  /** A limit in steps, unlike one in time, gives the same judgement on every machine. */
  private static final BotOptions OPTIONS = BotOptions.defaults().withSteps(2_000);

  private final Advisor advisor = Advisor.of(RULES, OPTIONS.withVocabulary(Vocabulary.COMMON));
  private final InkwellView puzzle;

  /** Lets beginners play until the best move is to steal a rival's word. */
  public DailySteal(LocalDate date) {
    Random luck = new Random(date.toEpochDay());
    Bot beginner = Bots.of(RULES, Level.BEGINNER, OPTIONS.withSeed(luck.nextLong()));
    InkwellState game = RULES.deal(2, Shuffle.seeded(luck.nextLong()));
    while (!isPuzzle(game.view())) {
      game =
          game.isOver()
              ? RULES.deal(2, Shuffle.seeded(luck.nextLong()))
              : game.play(beginner.choose(game.view(), game.turn()).orElseThrow());
    }
    puzzle = game.view();
  }

  private boolean isPuzzle(InkwellView view) {
    return !view.isOver()
        && view.page().size() >= FEWEST_WORDS
        && view.rack(view.turn()).size() >= FEWEST_LETTERS
        && best(view).move() instanceof InkwellMove.Steal steal
        && !view.page().get(steal.wordId()).owner().equals(view.turn());
  }

  private Hint best(InkwellView view) {
    return advisor.hints(view, view.turn()).get(0);
  }

  public String question() {
    Seat me = puzzle.turn();
    StringBuilder text = new StringBuilder("Your rack: " + puzzle.rack(me) + "\n");
    puzzle
        .page()
        .forEach(
            word ->
                text.append(word.owner().equals(me) ? "Yours:  " : "Theirs: ")
                    .append(word)
                    .append('\n'));
    return text + "Answer as in: steal RATE WATER";
  }

  /** Grades any move, or says what is wrong with it. */
  public String grade(String answer) {
    try {
      Hint given = advisor.evaluate(puzzle, puzzle.parseMove(puzzle.turn(), answer));
      Hint best = best(puzzle);
      // A rare word may beat the best of the common ones.
      int loss = Math.max(0, best.value() - given.value());
      return Grade.of(loss)
          + (loss == 0 ? "!" : ": " + puzzle.formatMove(best.move()) + " is better by " + loss);
    } catch (NotationException e) {
      return e.reason();
    } catch (IllegalMoveException e) {
      return Violation.explain(e.violations());
    }
  }

  /** Takes a date such as 2030-01-31, or else today's, and then perhaps an answer. */
  public static void main(String[] args) {
    try {
      DailySteal puzzle =
          new DailySteal(
              args.length == 0 ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(args[0]));
      String answer = Arrays.stream(args).skip(1).collect(Collectors.joining(" "));
      System.out.println(answer.isEmpty() ? puzzle.question() : puzzle.grade(answer));
    } catch (DateTimeParseException e) {
      System.err.println("give a date such as 2030-01-31, and then your answer");
      System.exit(2);
    }
  }
}
