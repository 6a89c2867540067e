package io.github.tilewright.bots.internal.general;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Pace;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Plays any game that lists its moves, whether or not it goes by turns. */
public final class GeneralBot implements Player {
  private static final int EXPERTS_GUESSES = 32;
  private static final Duration BETWEEN_TILES = Duration.ofSeconds(5);

  private final Skill skill;
  private final Settings settings;

  /** It runs on from move to move, so that a view which comes round again gets another move. */
  private final Random random;

  public GeneralBot(Skill skill, Settings settings) {
    this.skill = skill;
    this.settings = settings;
    random = new Random(new SplittableRandom(settings.seed()).nextLong());
  }

  @Override
  public Optional<Move> choose(View view, Seat seat, Budget budget) {
    return rank(view, seat, budget).stream().findFirst().map(Trial::move);
  }

  /** The moves that the expert would consider, best first. */
  public static List<Suggestion> hints(View view, Seat seat, Settings settings) {
    return Lists.transform(
        new GeneralBot(Skill.EXPERT, settings).rank(view, seat, settings.budget()),
        trial ->
            new Suggestion(
                trial.move(), trial.points(), OptionalInt.empty(), () -> reasons(trial)));
  }

  /** A claim takes the level's reaction time, and a new tile is left a while for all to see. */
  public static Duration pace(Skill skill, View view, Move move) {
    Trial trial = Trial.of(view.guess(Shuffle.seeded(0)), move);
    if (trial.points() <= 0) {
      return trial.tilesDrawn() > 0 ? BETWEEN_TILES : Pace.BRIEF;
    }
    int millis =
        switch (skill) {
          case BEGINNER -> 12_000;
          case GREEDY -> 7_500;
          case LOOKAHEAD -> 5_000;
          case EXPERT -> 3_000;
        };
    // The spread keeps bots of one level from always claiming in seat order.
    String claim = move.seat().number() + view.formatMove(move);
    double spread = 0.8 + 0.4 * new SplittableRandom(claim.hashCode()).nextDouble();
    return Duration.ofMillis(Math.round(millis * spread));
  }

  private List<Trial> rank(View view, Seat seat, Budget budget) {
    Meter meter = budget.start();
    checkArgument(
        view.listsMoves(),
        "bots cannot play %s: it must list its moves, on a lexicon that can be searched",
        view.rules().game());
    GameState guess = view.guess(Shuffle.seeded(random.nextLong()));
    Choices choices = new Choices(view, seat, guess, meter, random);
    List<Trial> best = choices.best(settings.known(), notices(view, choices.words()));
    return switch (skill) {
      case BEGINNER, GREEDY -> best;
      case LOOKAHEAD -> new Playouts(view, settings.known(), meter, random).rank(best, 1);
      case EXPERT ->
          new Playouts(view, settings.known(), meter, random).rank(best, EXPERTS_GUESSES);
    };
  }

  /** It depends on the table alone, so a beginner who is asked twice sees no more. */
  private Predicate<Move> notices(View view, MoveWords words) {
    if (skill != Skill.BEGINNER) {
      return move -> true;
    }
    String table = view.toText();
    return move -> {
      if (words.madeBy(move).isEmpty()) {
        return true;
      }
      String sight = table + move.seat() + view.formatMove(move);
      double luck = new SplittableRandom(settings.seed() + sight.hashCode()).nextDouble();
      return luck
          < (words.takesAWord(move) ? Skill.BEGINNER_SEES_A_STEAL : Skill.BEGINNER_SEES_A_WRITE);
    };
  }

  private static List<Phrase> reasons(Trial trial) {
    List<Phrase> reasons = new ArrayList<>();
    if (trial.points() > 0) {
      reasons.add(Phrases.GAINS.with("points", trial.points()));
    }
    if (trial.tilesDrawn() > 0) {
      reasons.add(Phrases.DRAWS.with("count", trial.tilesDrawn()));
    }
    if (trial.after().isOver()) {
      reasons.add(Phrases.ENDS_GAME);
    }
    return reasons.isEmpty() ? ImmutableList.of(Phrases.NO_GAIN) : ImmutableList.copyOf(reasons);
  }
}
