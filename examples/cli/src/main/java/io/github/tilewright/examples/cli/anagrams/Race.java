package io.github.tilewright.examples.cli.anagrams;

import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.cli.play.Session;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what happens next in Anagrams if nobody types, and when. It reads no clock: time passes only
 * as it is told, so the same lines and the same seed always give the same game.
 */
final class Race {
  /** How long a bot takes to say a word that it has seen, as a share of the time between flips. */
  private static final Map<Level, Double> REACTION =
      Map.of(Level.BEGINNER, 2.5, Level.GREEDY, 1.5, Level.LOOKAHEAD, 1.0, Level.EXPERT, 0.6);

  private record Plan(Move move, Duration due) {}

  private final Session session;
  private final Duration pace;
  private final Random luck;

  /** The claim, or the done, that each bot is about to say. */
  private final Map<Seat, Plan> plans = new TreeMap<>();

  private Duration now = Duration.ZERO;
  private Duration nextFlip = Duration.ZERO;
  private @Nullable AnagramsView planned;

  Race(Session session, Duration pace) {
    this.session = session;
    this.pace = pace;
    luck = new Random(session.seed());
  }

  /** How long until the next move; empty if only a person can move the game on. */
  Optional<Duration> untilNext() {
    return next().map(plan -> plan.due.minus(now));
  }

  void elapse(Duration time) {
    now = now.plus(time);
  }

  /** Skips to the next move, and gives it to be played. */
  Optional<Move> takeNext() {
    Optional<Plan> next = next();
    next.ifPresent(plan -> now = plan.due);
    return next.map(Plan::move);
  }

  /** Drops every plan, as when moves have been taken back. */
  void forget() {
    plans.clear();
    planned = null;
  }

  private Optional<Plan> next() {
    AnagramsView view = (AnagramsView) session.view();
    if (!view.equals(planned)) {
      planned = view;
      nextFlip = now.plus(pace);
      // A bot keeps to the word that it has seen while it can, so every claim has its full delay.
      plans.values().removeIf(plan -> !isClaim(plan.move) || !view.check(plan.move).isEmpty());
      for (Seat seat : view.waitingOn()) {
        if (session.isBot(seat) && !plans.containsKey(seat)) {
          plan(seat);
        }
      }
    }
    Stream<Plan> flip =
        Stream.of(new Plan(AnagramsMove.flip(view.turn()), nextFlip))
            .filter(plan -> view.check(plan.move).isEmpty());
    return Stream.concat(plans.values().stream(), flip).min(Comparator.comparing(Plan::due));
  }

  /** Flips keep to the pace, whoever is on turn, so a bot's own are not planned. */
  private void plan(Seat seat) {
    session
        .botMove(seat)
        .filter(move -> !(move instanceof AnagramsMove.Flip))
        .ifPresent(move -> plans.put(seat, new Plan(move, now.plus(delay(move)))));
  }

  /** Chance keeps bots of one level from always claiming in seat order. */
  private Duration delay(Move move) {
    double share = REACTION.getOrDefault(session.levelOf(move.seat()).orElseThrow(), 1.0);
    double millis = pace.toMillis() * share * (0.8 + 0.4 * luck.nextDouble());
    return isClaim(move) ? Duration.ofMillis(Math.round(millis)) : Duration.ZERO;
  }

  private static boolean isClaim(Move move) {
    return move instanceof AnagramsMove.Claim;
  }
}
