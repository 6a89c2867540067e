package io.github.tilewright.examples.web.table;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.live.LiveGame;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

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
    this.loadedAt = Instant.ofEpochMilli(saved.elapsed());
    this.played = saved.played();
    GameRecord<GameState> deal = languages.read(saved.deal().snapshot());
    this.live = LiveGame.start(deal, saved.deal().clock(), Instant.EPOCH);
    this.step = Step.first(live.state());
    for (Store.Line line : saved.moves()) {
      Instant at = Instant.ofEpochMilli(line.elapsed());
      follow(live.advanceTo(at).state());
      Move move = read(line);
      accept(live.attempt(move, line.number() - 1, at), move, line.madeBy());
    }
    follow(live.advanceTo(loadedAt).state());
  }

  /** No move's text reads as a ruling, so a line is compared with the two that a table makes. */
  private Move read(Store.Line line) {
    return Stream.<Move>of(Ruling.draw(), Ruling.forfeit(line.seat(), Table.ABSENT))
        .filter(ruling -> ruling.toString().equals(line.text()))
        .findFirst()
        .orElseGet(() -> live.state().parseMove(line.seat(), line.text()));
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
    return loadedAt.plusMillis(stopwatch.elapsed(TimeUnit.MILLISECONDS));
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

  /** Plays what has fallen due by an instant, and stores that the game has come so far. */
  void advanceTo(Instant at) {
    LiveGame next = live.advanceTo(at).state();
    store.noteProgress(id, at.toEpochMilli(), next.state().isOver());
    played = Instant.now();
    follow(next);
  }

  /** Judges and stores a move, which is stale if it does not come just after so many. */
  void play(Move move, OptionalInt after, Seat madeBy) {
    Instant at = now();
    if (live.deadline().filter(deadline -> !deadline.isAfter(at)).isPresent()) {
      advanceTo(at);
    }
    Outcome<LiveGame> outcome = live.attempt(move, after.orElse(live.moveCount()), at);
    if (!outcome.isAccepted()) {
      throw Refusal.of(outcome.violations());
    }
    Seat seat = move.equals(Ruling.draw()) ? madeBy : move.seat();
    String text = step.viewFor(seat).formatMove(move);
    store.append(
        id,
        new Store.Line(step.number() + 1, seat, text, madeBy, at.toEpochMilli()),
        outcome.state().state().isOver());
    played = Instant.now();
    accept(outcome, move, madeBy);
  }

  private void accept(Outcome<LiveGame> outcome, Move move, Seat madeBy) {
    live = outcome.orElseThrow();
    step = step.then(move.seat(), Optional.of(madeBy), live.state(), outcome.events());
  }

  /** Adds a step for each move that the clock has made. */
  private void follow(LiveGame next) {
    GameState state = live.state();
    for (Move move : next.movesSince(live.moveCount())) {
      Outcome<? extends GameState> outcome = state.attempt(move);
      state = outcome.state();
      step = step.then(move.seat(), Optional.empty(), state, outcome.events());
    }
    live = next;
  }
}
