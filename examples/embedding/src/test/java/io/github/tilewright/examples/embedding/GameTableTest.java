package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class GameTableTest {
  private static final int CONNECTIONS_PER_SEAT = 3;
  private static final Seat FIRST = Seat.of(1);

  private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1);
  private final BlockingQueue<Event> heard = new LinkedBlockingQueue<>();
  private volatile Instant now = Instant.EPOCH;
  private volatile String stored = "";
  private boolean diskIsFull;
  private final GameTable.Host host =
      new GameTable.Host(() -> now, timers, this::store, heard::add);

  private void store(String text) {
    if (diskIsFull) {
      throw new IllegalStateException("the disk is full");
    }
    stored = text;
  }

  @AfterEach
  void stopTheTimers() {
    timers.shutdownNow();
  }

  private GameTable inkwell(String control) {
    return GameTable.start(
        Inkwell.builder().freePass(true).build().deal(2), TimeControl.parse(control), host);
  }

  private GameRecord<GameState> record() {
    return GameRecord.parse(stored);
  }

  private static int movesAt(GameTable table) {
    return (Integer) table.data().get("moves");
  }

  @Test
  void simultaneousLaysAreEachPlayedOnceThoughEachIsSentThreeTimes() throws Exception {
    GameTable table = readyTable();
    TakeTwoView dealt = (TakeTwoView) record().state().view();
    int lays = 200;
    Map<Integer, Move> accepted = new ConcurrentSkipListMap<>();

    race(
        dealt.seats(),
        seat -> {
          for (int seen = 4; seen < 4 + lays; seen++) {
            String lay = "lay " + seen + ",0 " + dealt.hand(seat).get(0);
            Outcome<View> outcome = table.submit(seat, seen, lay);
            if (outcome.isAccepted()) {
              assertThat(accepted.put(seen, dealt.parseMove(seat, lay))).isNull();
            } else {
              assertThat(outcome.violations())
                  .extracting(Violation::code)
                  .containsExactly(Codes.STALE);
            }
          }
        });

    assertThat(accepted.values())
        .hasSize(lays)
        .containsExactlyElementsOf(record().moves().subList(4, record().size()));
    assertThePlayersHeardWhatWasStored();
  }

  @Test
  void everyoneAskingAtOnceMakesOneDraw() throws Exception {
    GameTable table = readyTable();

    race(
        Seat.upTo(4),
        seat -> {
          int seen;
          do {
            seen = movesAt(table);
          } while (!table.submit(seat, seen, "stuck 0").isAccepted() && seen < movesAt(table));
        });

    assertThat(((TakeTwoView) record().state().view()).draws()).isEqualTo(1);
    assertThat(table.submit(FIRST, movesAt(table), "stuck 0").violations())
        .extracting(Violation::code)
        .containsExactly(Codes.STALE);
  }

  @ParameterizedTest
  @CsvSource({"1, \uD83D\uDE00, unreadable", "1, host abort, unreadable", "2, pass, not-your-turn"})
  void aRefusalDoesNotUseUpItsNumber(int seat, String text, String code) {
    GameTable table = inkwell("none");

    assertThat(table.submit(Seat.of(seat), 0, text).violations())
        .extracting(Violation::code)
        .containsExactly(code);
    assertThat(table.submit(FIRST, 0, "pass").isAccepted()).isTrue();
  }

  @Test
  void theTimerEndsAGameThatNobodyLooksAt() throws InterruptedException {
    inkwell("0.01s");
    now = now.plusSeconds(1);

    assertThat(heard.take()).isInstanceOf(Event.Forfeited.class);
    assertThat(record().state().winners()).containsExactly(Seat.of(2));
  }

  @Test
  void aLateMoveIsRefusedAndTheFallenFlagIsStored() {
    GameTable table = inkwell("1h");
    now = now.plusSeconds(3600);

    assertThat(table.submit(FIRST, 0, "pass").isAccepted()).isFalse();
    assertThat(stored).contains("host forfeit 1 time");
    assertThePlayersHeardWhatWasStored();
  }

  @ParameterizedTest
  @CsvSource({"true, 50", "false, 60"})
  void aRestartChargesNobodyForTheDowntime(boolean closed, int minutesLeft) {
    GameTable table = inkwell("1h");
    table.submit(FIRST, 0, "pass");
    now = now.plusSeconds(600);
    if (closed) {
      table.close();
    }
    now = now.plus(Duration.ofDays(7));

    assertThat(movesAt(GameTable.restore(stored, host))).isOne();
    assertThat(LiveGame.parse(stored, RecordReader.standard()).deadline())
        .contains(now.plus(Duration.ofMinutes(minutesLeft)));
  }

  @Test
  void aMoveThatCannotBeStoredIsNotPlayed() {
    GameTable table = inkwell("1h");
    diskIsFull = true;

    assertThatThrownBy(() -> table.submit(FIRST, 0, "pass")).hasMessage("the disk is full");
    assertThat(movesAt(table)).isZero();
    assertThat(heard).isEmpty();
  }

  private GameTable readyTable() {
    GameTable table =
        GameTable.start(
            TakeTwo.standard().deal(4, Shuffle.seeded(1)), TimeControl.parse("1h/game"), host);
    Seat.upTo(4).forEach(seat -> table.submit(seat, movesAt(table), "ready"));
    return table;
  }

  private static void race(List<Seat> seats, Consumer<Seat> client) throws Exception {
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

  private void assertThePlayersHeardWhatWasStored() {
    GameState state = record().start();
    List<Event> events = new ArrayList<>();
    for (Move move : record().moves()) {
      Outcome<? extends GameState> outcome = state.attempt(move);
      events.addAll(outcome.events());
      state = outcome.orElseThrow();
    }
    assertThat(heard).isNotEmpty().containsExactlyElementsOf(events);
  }
}
