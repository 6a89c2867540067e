package io.github.tilewright.examples.cli.anagrams;

import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.cli.play.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds each bot's next move back for as long as its level would take to say it. */
final class Race {
  /** The time between flips at which the bots' own pace is meant. */
  static final Duration USUAL_PACE = Duration.ofSeconds(5);

  private record Plan(Move move, Instant due) {}

  private final Session session;
  private final Map<Seat, Plan> plans = new TreeMap<>();
  private @Nullable View planned;

  Race(Session session) {
    this.session = session;
  }

  boolean isBotDue() {
    return first().filter(plan -> !plan.due.isAfter(session.now())).isPresent();
  }

  /** Skips to the next flip or bot's move, and plays it. False if only a person can move. */
  boolean playNext() {
    Optional<Plan> first = first();
    AnagramsView view = (AnagramsView) session.view();
    if (first.isEmpty() && (view.bagSize() == 0 || view.isOver())) {
      return false;
    } else if (first.isEmpty()) {
      session.play(AnagramsMove.flip(view.turn()));
    } else if (!session.skipTo(first.get().due)) {
      session.play(first.get().move);
    }
    return true;
  }

  /** Drops every plan, as when moves have been taken back. */
  void forget() {
    plans.clear();
    planned = null;
  }

  private Optional<Plan> first() {
    while (!session.view().equals(planned)) {
      View view = session.view();
      planned = view;
      // A bot keeps to the word that it has seen while it can, so every claim has its full delay.
      plans
          .values()
          .removeIf(
              plan ->
                  !(plan.move instanceof AnagramsMove.Claim) || !view.check(plan.move).isEmpty());
      for (Seat seat : view.waitingOn()) {
        if (session.isBot(seat) && !plans.containsKey(seat)) {
          plan(seat);
        }
      }
    }
    return plans.values().stream().min(Comparator.comparing(Plan::due));
  }

  /** The clock makes the flips, whoever is on turn. A slower {@code --pace} slows the bots too. */
  private void plan(Seat seat) {
    Instant began = session.now();
    long seconds = session.pace().chosen().orElse(USUAL_PACE).toSeconds();
    session
        .botMove(seat)
        .filter(move -> !(move instanceof AnagramsMove.Flip))
        .ifPresent(
            move -> {
              Duration delay =
                  session.paceOf(move).multipliedBy(seconds).dividedBy(USUAL_PACE.toSeconds());
              plans.put(seat, new Plan(move, began.plus(delay)));
            });
  }
}
