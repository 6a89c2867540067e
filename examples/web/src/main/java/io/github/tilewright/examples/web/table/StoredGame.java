package io.github.tilewright.examples.web.table;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.live.LiveGame;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A {@link LiveGame} whose every change is stored before it is shown. Its table's lock guards it.
 *
 * <p>Its instants count from 1970 on a stopwatch, which runs only while the game is being played.
 * So neither a pause nor the server's downtime needs to be stored.
 */
final class StoredGame {
  private final String id;
  private final Store store;
  private final Stopwatch stopwatch;
  private final Instant loadedAt;
  private LiveGame live;
  private Step step;
  private Instant played;

  StoredGame(String id, Store.Saved saved, Store store, Languages languages, Ticker ticker) {
    this.id = id;
    this.store = store;
    this.stopwatch = Stopwatch.createUnstarted(ticker);
    this.loadedAt = Instant.EPOCH.plusNanos(saved.elapsed());
    this.played = saved.played();
    this.live = LiveGame.parse(textOf(saved), languages.readerFor(saved.deal().snapshot()));
    GameState state = live.record().start();
    Iterator<Store.Line> lines = saved.moves().iterator();
    this.step = Step.first(state);
    for (Move move : live.record().moves()) {
      Outcome<? extends GameState> outcome = state.attempt(move);
      state = outcome.state();
      step = step.then(move.seat(), lines.next().madeBy(), state, outcome.events());
    }
  }

  /**
   * The rows as {@link LiveGame#toText} would write them. Storing that text itself would rewrite
   * the whole game at every move.
   */
  private static String textOf(Store.Saved saved) {
    StringBuilder text = new StringBuilder(saved.deal().snapshot());
    text.append("\n#clock format 1\n#clock control ").append(saved.deal().clock());
    text.append("\n#clock start ").append(Instant.EPOCH);
    for (Store.Line line : saved.moves()) {
      text.append(line.madeBy().isPresent() ? "\n#clock move " : "\n#clock timeout ");
      text.append(Instant.EPOCH.plusNanos(line.elapsed())).append('\n');
      text.append(line.seat() == 0 ? "" : line.seat() + " ").append(line.text());
    }
    return text.toString();
  }

  LiveGame live() {
    return live;
  }

  Step step() {
    return step;
  }

  /** When the game last went on, by the calendar. */
  Instant played() {
    return played;
  }

  Instant now() {
    return loadedAt.plus(stopwatch.elapsed());
  }

  boolean hasStarted() {
    return stopwatch.isRunning() || now().isAfter(Instant.EPOCH);
  }

  void setRunning(boolean running) {
    if (running && !stopwatch.isRunning()) {
      stopwatch.start();
    } else if (!running && stopwatch.isRunning()) {
      stopwatch.stop();
    }
  }

  /** How long until a clock runs out, if one is running. */
  Optional<Duration> untilDeadline() {
    return live.deadline()
        .filter(at -> stopwatch.isRunning())
        .map(at -> Duration.between(now(), at));
  }

  /** The library's data for drawing the clocks, if the game has any. */
  Optional<Object> clock() {
    return live.deadline()
        .map(any -> (stopwatch.isRunning() ? live : live.pause(now())).toData(now()).get("clock"));
  }

  /** Plays and stores what the clock has to play by an instant, each move at its own deadline. */
  void advanceTo(Instant at) {
    List<Store.Line> lines = new ArrayList<>();
    LiveGame next = live;
    Step reached = step;
    while (isDue(next, at)) {
      Instant deadline = next.deadline().orElseThrow();
      GameState state = next.state();
      next = next.advanceTo(deadline).state();
      for (Move move : next.movesSince(reached.number())) {
        lines.add(lineAfter(reached, move, Optional.empty(), deadline));
        Outcome<? extends GameState> outcome = state.attempt(move);
        state = outcome.state();
        reached = reached.then(move.seat(), Optional.empty(), state, outcome.events());
      }
    }
    save(lines, next, at);
    step = reached;
    live = next;
  }

  private static boolean isDue(LiveGame game, Instant at) {
    return game.deadline().filter(deadline -> !deadline.isAfter(at)).isPresent();
  }

  /** Judges and stores a move. With {@code after}, it is stale unless just so many were made. */
  void play(Move move, OptionalInt after, Seat madeBy) {
    Instant at = now();
    if (isDue(live, at)) {
      advanceTo(at);
    }
    Outcome<LiveGame> outcome = live.attempt(move, after.orElse(live.moveCount()), at);
    if (!outcome.isAccepted()) {
      throw Refusal.of(outcome.violations());
    }
    save(List.of(lineAfter(step, move, Optional.of(madeBy), at)), outcome.state(), at);
    live = outcome.state();
    step = step.then(move.seat(), Optional.of(madeBy), live.state(), outcome.events());
  }

  private static Store.Line lineAfter(Step step, Move move, Optional<Seat> madeBy, Instant at) {
    boolean ruling = move instanceof Ruling;
    String text = ruling ? move.toString() : step.viewFor(move.seat()).formatMove(move);
    int seat = ruling ? 0 : move.seat().number();
    return new Store.Line(step.number() + 1, seat, text, madeBy, elapsed(at));
  }

  private void save(List<Store.Line> lines, LiveGame next, Instant at) {
    store.append(id, lines, elapsed(at), next.state().isOver());
    played = Instant.now();
  }

  private static long elapsed(Instant at) {
    return ChronoUnit.NANOS.between(Instant.EPOCH, at);
  }
}
