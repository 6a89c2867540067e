package io.github.tilewright.examples.embedding;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A server's table for any game, with clocks. Any number of threads may submit moves at once.
 *
 * <p>A live game is a value, so the table only keeps the latest one, stores it, and sets one timer.
 */
public final class GameTable implements AutoCloseable {
  /**
   * What the server lends to a table.
   *
   * @param storage given the whole game after each change. That text holds the order of the bag.
   * @param players given each event, once it is stored
   */
  public record Host(
      InstantSource clock,
      ScheduledExecutorService timers,
      Consumer<String> storage,
      Consumer<Event> players) {}

  private final Host host;
  private LiveGame game;
  private @Nullable Future<?> timer;

  private GameTable(LiveGame game, Host host) {
    this.game = game;
    this.host = host;
  }

  public static GameTable start(GameState deal, TimeControl control, Host host) {
    return open(LiveGame.start(GameRecord.of(deal), control, host.clock.instant()), host);
  }

  /**
   * Goes on after a restart or a crash. Nobody is charged for the time that the server was down.
   */
  public static GameTable restore(String stored, Host host) {
    LiveGame game = LiveGame.parse(stored, RecordReader.standard());
    return open(game.pause(game.lastChange()).resume(host.clock.instant()), host);
  }

  private static GameTable open(LiveGame game, Host host) {
    GameTable table = new GameTable(game, host);
    table.keep(game, List.of());
    return table;
  }

  /**
   * Referees one move. The answer holds the seat's view, so it may go to the client.
   *
   * @param seat from the server's own session, never from the message
   * @param movesSeen the {@code moves} of the client's latest {@link #data}, so that a request that
   *     is sent twice is played once
   */
  public synchronized Outcome<View> submit(Seat seat, int movesSeen, String text) {
    advance();
    Outcome<LiveGame> outcome;
    try {
      outcome = game.attempt(game.state().parseMove(seat, text), movesSeen, host.clock.instant());
    } catch (NotationException e) {
      outcome = Outcome.refused(game, List.of(Violation.of("unreadable", e.reason())));
    }
    if (outcome.isAccepted()) {
      keep(outcome.state(), outcome.events());
    }
    return outcome.map(after -> after.state().viewFor(seat));
  }

  /** What anybody may see: the view, the number of moves, and the clocks as they show now. */
  public synchronized Map<String, Object> data() {
    return game.toData(host.clock.instant());
  }

  /** Pauses the clocks, for a shutdown. */
  @Override
  public synchronized void close() {
    advance();
    keep(game.pause(host.clock.instant()), List.of());
  }

  /** Plays whatever has fallen due. */
  private synchronized void advance() {
    Outcome<LiveGame> due = game.advanceTo(host.clock.instant());
    if (due.state().moveCount() > game.moveCount()) {
      keep(due.state(), due.events());
    } else {
      setTimer(); // It may have fired early.
    }
  }

  private synchronized void keep(LiveGame next, List<Event> events) {
    host.storage.accept(next.toText());
    game = next;
    setTimer();
    events.forEach(host.players);
  }

  private void setTimer() {
    if (timer != null) {
      timer.cancel(false);
    }
    timer =
        game.deadline()
            .map(at -> Duration.between(host.clock.instant(), at).toMillis() + 1)
            .map(wait -> host.timers.schedule(this::advance, wait, MILLISECONDS))
            .orElse(null);
  }

  /** One move, a restart, and then a player who lets the clock run out. */
  public static void main(String[] args) throws InterruptedException {
    ScheduledExecutorService timers = Executors.newSingleThreadScheduledExecutor();
    AtomicReference<String> database = new AtomicReference<>("");
    CountDownLatch over = new CountDownLatch(1);
    Consumer<Event> players =
        event -> {
          System.out.println(event.describe());
          if (event instanceof Event.GameEnded) {
            over.countDown();
          }
        };
    Host host = new Host(InstantSource.system(), timers, database::set, players);
    GameState deal = Inkwell.builder().freePass(true).build().deal(2);
    try (GameTable table = start(deal, TimeControl.parse("2s+1s"), host)) {
      table.submit(Seat.of(1), 0, "pass");
    }
    try (GameTable table = restore(Objects.requireNonNull(database.get()), host)) {
      System.out.println("Restarted, with the clock " + table.data().get("clock"));
      over.await();
    }
    timers.shutdown();
  }
}
