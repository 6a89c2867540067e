package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game with clocks, as one immutable value.
 *
 * <pre>{@code
 * LiveGame live = LiveGame.start(GameRecord.of(game), TimeControl.parse("5m+2s"), now);
 * live = live.attempt(move, now).state();
 * live.deadline().ifPresent(timer::wakeAt);
 * live = live.advanceTo(now).state(); // When the timer fires.
 * }</pre>
 *
 * <p>It reads no clock: a host gives it the time with every call. What falls due happens at its own
 * instant, however late the host looks. An instant before the {@link #lastChange} counts as that
 * one, so a host's clock may step backwards.
 */
public final class LiveGame implements PlainData {
  private final GameRecord<GameState> record;
  private final Step last;

  LiveGame(GameRecord<GameState> record, Step last) {
    this.record = record;
    this.last = last;
  }

  /**
   * Starts the clocks on a record, which may already have moves.
   *
   * @throws IllegalArgumentException if the control has a bank, and the game starts by waiting on
   *     several seats
   */
  public static LiveGame start(GameRecord<?> record, TimeControl control, Instant now) {
    return new LiveGame(record.as(GameState.class), Step.start(control, record.start(), now));
  }

  /**
   * Reads what {@link #toText} wrote.
   *
   * @throws NotationException if the text is damaged, has an illegal move or has no clock, or if
   *     its times do not fit its moves
   */
  public static LiveGame parse(String text, RecordReader reader) {
    return ClockLines.read(text, reader);
  }

  /** Whether a text is meant for {@link #parse}, and is not just a record. */
  public static boolean hasClock(String text) {
    return ClockLines.areIn(text);
  }

  /**
   * Judges a move or a {@link Ruling} as the game stands at an instant, so one that comes exactly
   * at a deadline is late. The events begin with those of whatever fell due. A refusal leaves this
   * value as it is, so call {@link #advanceTo} first to hear of a clock that has run out.
   */
  public Outcome<LiveGame> attempt(Move move, Instant now) {
    return afterAdvancing(now, live -> live.play(move, null, now));
  }

  /**
   * Like {@link #attempt(Move, Instant)}, but refuses the move as {@code stale} unless just this
   * many have been made by then. So a request that is sent twice is played once. A finished game
   * answers {@code game-over}.
   */
  public Outcome<LiveGame> attempt(Move move, int movesMade, Instant now) {
    return afterAdvancing(
        now,
        live ->
            live.moveCount() == movesMade || live.state().isOver()
                ? live.play(move, null, now)
                : Outcome.refused(live, ImmutableList.of(stale(live.moveCount(), movesMade))));
  }

  private Outcome<LiveGame> afterAdvancing(Instant now, Function<LiveGame, Outcome<LiveGame>> act) {
    Outcome<LiveGame> due = advanceTo(now);
    Outcome<LiveGame> acted = act.apply(due.state());
    return acted.isAccepted()
        ? Outcome.accepted(
            acted.state(), ImmutableList.copyOf(Iterables.concat(due.events(), acted.events())))
        : Outcome.refused(this, acted.violations());
  }

  private static Violation stale(int made, int expected) {
    Phrase phrase = Phrase.of("stale", "the game has had {made} {made:move|moves}, not {expected}");
    return Violation.of(phrase.in("live").with("made", made))
        .with("made", made)
        .with("expected", expected);
  }

  /** Plays all that falls due up to an instant, and gives its events. It is never refused. */
  public Outcome<LiveGame> advanceTo(Instant now) {
    Instant until = Comparators.max(lastChange(), now);
    List<Event> events = new ArrayList<>();
    LiveGame live = this;
    while (true) {
      Timeout due = Timeout.next(live.clocks(), live.state()).orElse(null);
      if (due == null || due.at().isAfter(until)) {
        return Outcome.accepted(live, events);
      }
      Outcome<LiveGame> played =
          live.play(due.move(live.clocks(), live.state()), due.limit(), due.at());
      // Only a record that is full refuses an idle move, and it still has room for a ruling.
      played = played.isAccepted() ? played : live.play(Ruling.stop(), due.limit(), due.at());
      live = played.orElseThrow();
      events.addAll(played.events());
    }
  }

  private Outcome<LiveGame> play(Move move, @Nullable Limit cause, Instant now) {
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    return outcome.map(
        next ->
            outcome.isAccepted()
                ? new LiveGame(next, last.thenMove(move, cause, now, state(), next.state()))
                : this);
  }

  /** When a clock will run out unless somebody moves. It is the one timer that a host needs. */
  public Optional<Instant> deadline() {
    return Timeout.next(clocks(), state()).map(Timeout::at);
  }

  /**
   * The least of what a seat has left in its bank, for its move and of the total; empty if the
   * control has none of these. It is never below zero.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  public Optional<Duration> timeLeft(Seat seat, Instant now) {
    return clocks().runTo(now, state().view()).least(seat);
  }

  /**
   * Stops every clock, once all that fell due has been played. Moves are still accepted, and take
   * no time. A game that is paused or over stays as it is.
   */
  public LiveGame pause(Instant now) {
    return advanceTo(now).state().withPaused(true, now);
  }

  /** Lets the clocks run on from where they were paused. One that is not paused stays as it is. */
  public LiveGame resume(Instant now) {
    return withPaused(false, now);
  }

  private LiveGame withPaused(boolean paused, Instant now) {
    return state().isOver() ? this : new LiveGame(record, last.thenPaused(paused, now, state()));
  }

  /** Whether the clocks have been paused. */
  public boolean isPaused() {
    return clocks().paused();
  }

  /**
   * Takes back the last move or ruling, with its time: every clock goes on from what it showed
   * after the move before. The next move gets the number of the one taken back.
   *
   * @throws IllegalStateException if there is no move
   */
  public LiveGame takeBack(Instant now) {
    GameRecord<GameState> before = record.undo();
    Step earlier = last.lastMove().previous();
    Step from = earlier != null ? earlier.lastMove() : last.lastMove();
    return new LiveGame(before, from)
        .withPaused(true, from.at())
        .withPaused(isPaused(), Comparators.max(lastChange(), now));
  }

  /**
   * Whether the last move drew a tile, threw dice or changed anything else that is hidden. Whoever
   * saw that knows more than before, so a host may refuse to take such a move back.
   */
  public boolean lastMoveRevealedTiles() {
    return moveCount() > 0 && !secretsOf(record.undo().state()).equals(secretsOf(state()));
  }

  /** The lines of a snapshot that a spectator's view lacks. */
  private static List<String> secretsOf(GameState state) {
    List<String> lines = Lists.newArrayList(Splitter.on('\n').split(state.snapshot()));
    lines.removeAll(Splitter.on('\n').splitToList(state.view().toText()));
    return lines;
  }

  /** The game's record, without its times. */
  public GameRecord<GameState> record() {
    return record;
  }

  /** The state after the last move. */
  public GameState state() {
    return record.state();
  }

  /** The time control in force. */
  public TimeControl control() {
    return clocks().control();
  }

  /** The same game with a player named, as {@link GameRecord#withName} does it. */
  public LiveGame withName(Seat seat, String name) {
    return new LiveGame(record.withName(seat, name), last);
  }

  /** How many moves have been made, with rulings and idle moves. */
  public int moveCount() {
    return record.size();
  }

  /**
   * The moves after the first so many, without replaying the game. A host learns from it what the
   * clocks played.
   *
   * @throws IllegalArgumentException if there are fewer, or some of those came before the clocks
   *     started
   */
  public List<Move> movesSince(int count) {
    checkArgument(count <= moveCount(), "the game has only %s moves, not %s", moveCount(), count);
    List<Move> moves = new ArrayList<>();
    for (Step step = last.lastMove(); moves.size() < moveCount() - count; ) {
      Move move = step.move();
      checkArgument(move != null, "a move was made before the clocks started");
      moves.add(move);
      step = requireNonNull(step.previous()).lastMove();
    }
    return ImmutableList.copyOf(moves).reverse();
  }

  /**
   * The instant of the latest move, pause or resumption, or else of the start. After a crash,
   * {@code pause(lastChange())} charges nobody for any time since then.
   */
  public Instant lastChange() {
    return last.at();
  }

  private Clocks clocks() {
    return last.clocks();
  }

  /**
   * The whole game with the time of each move, to be stored as UTF-8. It is a record too, whose
   * times are in comments. <b>It holds the order of the bag.</b>
   */
  public String toText() {
    return ClockLines.write(record, last);
  }

  /** The data as of the {@link #lastChange}. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return toData(lastChange());
  }

  /**
   * The public {@code view}, its {@code viewText}, the number of {@code moves}, and the {@code
   * clock} as it shows at an instant. It holds no secret.
   */
  public Map<String, Object> toData(Instant now) {
    Map<String, Object> clock =
        ClockData.of(clocks().runTo(now, state().view()), state(), deadline());
    return PlainData.of(
        ImmutableMap.of(
            "view",
            state().view(),
            "viewText",
            state().view().toText(),
            "moves",
            moveCount(),
            "clock",
            clock));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LiveGame that
        && record.equals(that.record)
        && allClocks().equals(that.allClocks());
  }

  private List<Clocks> allClocks() {
    return Lists.transform(last.history(), Step::clocks);
  }

  @Override
  public int hashCode() {
    return 31 * record.hashCode() + clocks().hashCode();
  }

  /** A summary that holds no secret. */
  @Override
  public String toString() {
    return record + ", with the clock " + control();
  }
}
