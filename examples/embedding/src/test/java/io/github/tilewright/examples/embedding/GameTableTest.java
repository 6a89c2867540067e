package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class GameTableTest {
  private static final int CONNECTIONS_PER_SEAT = 3;

  @Test
  void simultaneousLaysAreEachPlayedOnceThoughEachIsSentThreeTimes() throws Exception {
    GameTable table = readyTable();
    TakeTwoView dealt = (TakeTwoView) table.view();
    int lays = 200;
    List<Move> expected = new ArrayList<>(table.record().moves());
    for (Seat seat : dealt.seats()) {
      for (int row = 0; row < lays; row++) {
        expected.add(dealt.parseMove(seat, lay(dealt, seat, row)));
      }
    }

    race(
        table,
        seat -> {
          for (int row = 0; row < lays; row++) {
            assertThat(table.submit(seat, "lay " + row, lay(dealt, seat, row)).violations())
                .isEmpty();
          }
        });

    List<Move> played = table.record().moves();
    for (Seat seat : dealt.seats()) {
      assertThat(played.stream().filter(move -> move.seat().equals(seat)).toList())
          .isEqualTo(expected.stream().filter(move -> move.seat().equals(seat)).toList());
    }
    assertTellsTheSameStoryAsItsRecord(table);
  }

  @Test
  void aWholeGameOfInkwellHoldsEveryAcceptedRequestAndNoOther() throws Exception {
    GameTable table = new GameTable(Inkwell.standard().deal(3, Shuffle.seeded(7)));
    Set<String> accepted = ConcurrentHashMap.newKeySet();

    race(
        table,
        seat -> {
          for (View view = table.view(); !view.isOver(); view = table.view()) {
            if (!view.waitingOn().contains(seat)) {
              Thread.yield();
              continue;
            }
            String text = view.formatMove(((InkwellView) view).legalMoves().get(0));
            if (table.submit(seat, view.toText(), text).isAccepted()) {
              accepted.add(view.toText());
            }
          }
        });

    assertThat(accepted).hasSizeGreaterThan(50).hasSize(table.record().size());
    assertTellsTheSameStoryAsItsRecord(table);
  }

  @Test
  void everyoneAskingAtOnceMakesOneDraw() throws Exception {
    GameTable table = readyTable();

    race(table, seat -> table.submit(seat, Thread.currentThread().getName(), "stuck 0"));

    assertThat(((TakeTwoView) table.view()).draws()).isEqualTo(1);
    assertThat(table.submit(Seat.of(1), "late", "stuck 0").violations())
        .extracting(Violation::code)
        .containsExactly(Codes.STALE);
  }

  @Test
  void nonsenseIsRefusedAndDoesNotUseUpItsRequestId() {
    GameTable table = new GameTable(TakeTwo.standard().deal(2));

    assertThat(table.submit(Seat.of(1), "1", "\uD83D\uDE00").violations())
        .extracting(Violation::code)
        .containsExactly("unreadable");
    assertThat(table.submit(Seat.of(9), "1", "ready").violations())
        .extracting(Violation::code)
        .containsExactly(Codes.NO_SUCH_SEAT);
    assertThat(table.submit(Seat.of(1), "1", "ready").isAccepted()).isTrue();
    assertThat(table.eventsAfter(-1)).hasSize(1);
    assertThat(table.eventsAfter(99)).isEmpty();
  }

  private static GameTable readyTable() {
    GameTable table = new GameTable(TakeTwo.standard().deal(4, Shuffle.seeded(1)));
    table.view().seats().forEach(seat -> table.submit(seat, "ready", "ready"));
    return table;
  }

  private static String lay(TakeTwoView view, Seat seat, int row) {
    return "lay " + row + ",0 " + view.hand(seat).get(0);
  }

  private static void race(GameTable table, Consumer<Seat> client) throws Exception {
    List<Seat> seats = table.view().seats();
    CyclicBarrier start = new CyclicBarrier(seats.size() * CONNECTIONS_PER_SEAT);
    List<Callable<Seat>> connections = new ArrayList<>();
    for (Seat seat : seats) {
      Callable<Seat> connection =
          () -> {
            start.await();
            client.accept(seat);
            return seat;
          };
      connections.addAll(Collections.nCopies(CONNECTIONS_PER_SEAT, connection));
    }
    ExecutorService threads = Executors.newFixedThreadPool(connections.size());
    try {
      for (Future<Seat> connection : threads.invokeAll(connections)) {
        connection.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static void assertTellsTheSameStoryAsItsRecord(GameTable table) {
    GameRecord<GameState> saved = GameRecord.parse(table.record().toText());
    GameState state = saved.start();
    List<Event> events = new ArrayList<>();
    for (Move move : saved.moves()) {
      Outcome<? extends GameState> outcome = state.attempt(move);
      events.addAll(outcome.events());
      state = outcome.orElseThrow();
    }
    assertThat(table.view()).isEqualTo(state.view());
    assertThat(table.eventsAfter(0)).isEqualTo(events);
  }
}
