package io.github.tilewright.testkit;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * What must hold for a validator, over random games in which the players often forget about it. It
 * refuses some moves, with a code and a sentence, and always the same ones from any thread. Games
 * still end, and their records replay.
 */
@PropertyDefaults(tries = 20, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
public abstract class ValidatorSuite {
  /** For the test class that extends this one. */
  protected ValidatorSuite() {}

  /** Deals a game under rules that have the validator, as {@link GameSuite#deal} does. */
  protected abstract GameState deal(Random random, Shuffle shuffle);

  /** As {@link GameSuite#move}. Half the time, the view is under rules with no validator. */
  protected Move move(View view, Seat seat, Random random) {
    return RandomPlay.anyLegalMove(view, seat, random);
  }

  @Provide
  final Arbitrary<Playthrough<GameState>> games() {
    return RandomPlay.games(
        this::deal,
        (view, seat, random) -> {
          View chosen = random.nextBoolean() ? view : withoutPlugIns(view);
          return move(chosen.waitingOn().contains(seat) ? chosen : view, seat, random);
        });
  }

  @Property(seed = "1", tries = 40)
  final void itRefusesSomeMovesAndSaysWhy(@ForAll("games") Playthrough<GameState> game) {
    List<Attempt<GameState>> refused =
        game.attempts().stream().filter(ValidatorSuite::isRefusedByValidator).toList();
    for (Attempt<GameState> attempt : refused) {
      for (Violation violation : attempt.violations()) {
        Expect.that(
            violation.code().matches("\\S+") && violation.message().matches("(?s).*[^.\\s]"),
            "A violation needs a code of one word, and a sentence without a full stop, so that it"
                + " can join others. This has the code \"%s\" and the sentence \"%s\".",
            violation.code(),
            violation.message());
      }
    }
    Coverage.sometimes("the validator refuses a move", !refused.isEmpty());
  }

  @Property(seed = "2")
  final void itAlwaysGivesTheSameVerdict(@ForAll("games") Playthrough<GameState> game) {
    Function<Attempt<GameState>, Object> judge =
        attempt -> RoundTrips.viewOfMover(attempt).check(attempt.move());
    for (Attempt<GameState> attempt : game.attempts()) {
      Expect.equal(
          attempt.violations(),
          judge.apply(attempt),
          "The validator must always give the same answer, but gave another after the game for %s",
          attempt);
    }
    Expect.steadyAnswers("validator", game.attempts(), judge);
  }

  @Property(seed = "3")
  final void gamesStillEndAndReplay(@ForAll("games") Playthrough<GameState> game) {
    Expect.that(
        game.end().isOver(),
        "With the validator, this game has not ended after %s random moves:\n%s",
        game.attempts().size(),
        game.end());
    RecordReader reader = RecordReader.standard().withRules(game.start().rules());
    GameState replayed =
        Expect.noException(
            () -> reader.parse(game.record().toText()).orElseThrow().state(),
            "The validator must allow again the moves that it allowed, or no record replays.");
    Expect.equal(game.end(), replayed, "The record replays as another game.");
  }

  private static boolean isRefusedByValidator(Attempt<?> attempt) {
    return !attempt.isAccepted()
        && !attempt.before().isOver()
        && withoutPlugIns(RoundTrips.viewOfMover(attempt)).check(attempt.move()).isEmpty();
  }

  /** The same table under the game's own rules, by way of its text. */
  private static View withoutPlugIns(View view) {
    Rules rules = view.rules();
    Expect.that(!rules.validatorNames().isEmpty(), "The method deal must add the validator.");
    Rules.Builder plain =
        rules.definition().builder().tiles(rules.tiles()).lexicon(rules.lexicon());
    rules.houseRules().forEach(plain::houseRule);
    return plain
        .build()
        .parseView(
            view.toText()
                .lines()
                .filter(line -> !line.matches("(validator|scorer|bonus) .*"))
                .collect(joining("\n")));
  }
}
