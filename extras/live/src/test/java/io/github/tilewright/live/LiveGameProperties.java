package io.github.tilewright.live;

import static io.github.tilewright.live.Games.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class LiveGameProperties {
  @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
  void lookingOftenOrSeldomGivesTheSameGame(@ForAll("games") LiveGame start, @ForAll long seed) {
    LiveGame seldom = play(start, seed, (live, now) -> live);
    LiveGame often =
        play(
            start,
            seed,
            (live, now) -> {
              LiveGame seen = live;
              List<Event> events = new ArrayList<>();
              for (int millis = 12_000; millis >= 0; millis -= 750) {
                Outcome<LiveGame> look = seen.advanceTo(now.minusMillis(millis));
                events.addAll(look.events());
                seen = look.state();
              }
              assertThat(events).isEqualTo(live.advanceTo(now).events());
              return seen;
            });
    assertThat(often).isEqualTo(seldom);
    cover(seldom);
  }

  @Property(tries = 50, seed = "2", shrinking = ShrinkingMode.OFF)
  void aRestartChangesNothing(@ForAll("games") LiveGame start, @ForAll long seed) {
    Random restarts = new Random(seed);
    LiveGame restarted =
        play(
            start,
            seed,
            (live, now) -> restarts.nextInt(4) == 0 ? Games.parse(live.toText()) : live);
    LiveGame unbroken = play(start, seed, (live, now) -> live);
    assertThat(restarted).isEqualTo(unbroken).isEqualTo(Games.parse(unbroken.toText()));
    assertThat(restarted.toText()).isEqualTo(unbroken.toText());
    cover(unbroken);
  }

  @Property(tries = 100, seed = "3", shrinking = ShrinkingMode.OFF)
  void noClockGoesBelowZero(@ForAll("games") LiveGame start, @ForAll long seed) {
    cover(
        play(
            start,
            seed,
            (live, now) -> {
              for (Seat seat : live.state().seats()) {
                assertThat(live.timeLeft(seat, now).orElseThrow().isNegative()).isFalse();
              }
              LiveGame caughtUp = live.advanceTo(now).state();
              assertThat(caughtUp.deadline().orElse(Instant.MAX)).isAfter(now);
              return live;
            }));
  }

  @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
  void withIdleMovesAloneEachGameEndsByItsOwnRules(@ForAll("deals") GameRecord<?> deal) {
    LiveGame live = LiveGame.start(deal, TimeControl.parse("30s/move"), NOON);
    LiveGame aYearOn = live.advanceTo(NOON.plus(Duration.ofDays(365))).state();
    assertThat(aYearOn.state().view().howItEnded()).contains("played");
    Statistics.collect(deal.state().rules().game());
    Statistics.coverage(
        games ->
            List.of("inkwell", "take-two", "anagrams")
                .forEach(g -> games.check(g).count(n -> n > 3)));
  }

  /** Makes moves, pauses and take-backs at random times, and calls back before each. */
  private static LiveGame play(
      LiveGame start, long seed, BiFunction<LiveGame, Instant, LiveGame> before) {
    Random random = new Random(seed);
    LiveGame live = start;
    Instant now = NOON;
    for (int step = 0; step < 20; step++) {
      // Whole seconds meet deadlines exactly, and the host's clock sometimes steps back.
      now = now.plusSeconds(random.nextInt(14) - 1);
      live = before.apply(live, now);
      LiveGame due = live.advanceTo(now).state();
      View view = due.state().view();
      int choice = random.nextInt(12);
      if (view.isOver()) {
        return due;
      } else if (choice == 0) {
        live = live.pause(now);
      } else if (choice == 1 && due.moveCount() > 0) {
        live = due.takeBack(now);
      } else if (due.isPaused() && choice < 8) {
        live = live.resume(now);
      } else {
        Seat seat = view.dueSeats().get(random.nextInt(view.dueSeats().size()));
        Move move = view.idleMoveFor(seat).orElseThrow();
        live = live.attempt(move, due.moveCount(), now).orElseThrow();
      }
    }
    return live.advanceTo(now).state();
  }

  private static void cover(LiveGame live) {
    String text = live.toText();
    for (String line :
        List.of("#clock timeout", "#clock resume", "host stop", " time\n", " absent\n")) {
      Statistics.label(line.strip())
          .collect(text.contains(line))
          .coverage(seen -> seen.check(true).count(games -> games >= 2));
    }
  }

  @Provide
  Arbitrary<GameRecord<?>> deals() {
    return Combinators.combine(
            Arbitraries.of("inkwell", "take-two", "anagrams"),
            Arbitraries.of(1, 2, 3, 4),
            Arbitraries.longs())
        .as(
            (game, players, seed) ->
                GameRecord.of(Rules.builder(game).build().deal(players, Shuffle.seeded(seed))));
  }

  @Provide
  Arbitrary<LiveGame> games() {
    return Combinators.combine(
            deals(),
            Arbitraries.of("6s/move", "8s/move,forfeit:2", "10s/move,forfeit:1", "1m/game"),
            Arbitraries.of(true, false))
        .as(
            (deal, limit, more) -> {
              String own = deal.state().rules().game().equals("inkwell") ? ",20s+1s" : ",4s/flip";
              return LiveGame.start(deal, TimeControl.parse(limit + (more ? own : "")), NOON);
            });
  }
}
