package io.github.tilewright.bots.internal.general;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Pace;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.scoring.Score;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Plays any game that lists its moves, whether or not it goes by turns. */
public final class GeneralBot implements Player {
  private static final Duration BETWEEN_TILES = Duration.ofSeconds(5);

  private final Skill skill;
  private final Settings settings;

  /** One generator serves the whole game, so a repeated position need not get the same move. */
  private final Random random;

  public GeneralBot(Skill skill, Settings settings) {
    this.skill = skill;
    this.settings = settings;
    random = randomFor(settings);
  }

  /** The seed is mixed first, since neighbouring seeds give {@link Random} a similar start. */
  static Random randomFor(Settings settings) {
    return new Random(new SplittableRandom(settings.seed()).nextLong());
  }

  @Override
  public Optional<Move> choose(View view, Seat seat, Budget budget) {
    Meter meter = budget.start();
    checkListsMoves(view);
    boolean searches = skill == Skill.LOOKAHEAD || skill == Skill.EXPERT;
    List<Trial> best =
        new Choices(settings.known(), Rating.TO_WIN, meter, random::nextInt)
            .best(
                view,
                view.guess(Shuffle.seeded(random.nextLong())),
                seat,
                searches ? Playouts.WIDTH : 1,
                notices(view));
    if (best.size() < 2) {
      return best.stream().findFirst().map(Trial::move);
    }
    Playouts playouts =
        new Playouts(view, settings.known(), Rating.TO_WIN, meter, random.nextLong());
    int guesses = skill == Skill.EXPERT ? Playouts.MOST_GUESSES : 1;
    return Optional.of(playouts.rank(best, guesses).get(0).trial().move());
  }

  static void checkListsMoves(View view) {
    checkArgument(
        view.listsMoves(),
        "bots cannot play %s: it must list its moves, on a lexicon that can be searched",
        view.rules().game());
  }

  /**
   * A move that gains points takes about the level's reaction time. A move that only draws tiles
   * takes five seconds, so that everyone can study the table.
   */
  public static Duration pace(Skill skill, View view, Move move) {
    Trial trial = Trial.of(view.guess(Shuffle.seeded(0)), move, Rating.TO_WIN);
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

  /**
   * Whether a beginner notices a move is seeded from the position and the move, so asking again
   * gives the same answer.
   */
  private Predicate<Trial> notices(View view) {
    if (skill != Skill.BEGINNER) {
      return trial -> true;
    }
    int table = view.toText().hashCode();
    return trial -> {
      String move = trial.move().seat().number() + view.formatMove(trial.move());
      long seed = settings.seed() + 31L * table + move.hashCode();
      return new SplittableRandom(seed).nextDouble()
          < (isSteal(trial) ? Skill.BEGINNER_SEES_A_STEAL : Skill.BEGINNER_SEES_A_WRITE);
    };
  }

  private static boolean isSteal(Trial trial) {
    return !scoredWords(trial.after()).containsAll(scoredWords(trial.before()));
  }

  private static Set<String> scoredWords(GameState state) {
    return state.seats().stream()
        .flatMap(seat -> state.score(seat).lines().stream())
        .filter(Score.Line::isWord)
        .map(Score.Line::subject)
        .collect(Collectors.toSet());
  }
}
