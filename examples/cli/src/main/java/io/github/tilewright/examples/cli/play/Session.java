package io.github.tilewright.examples.cli.play;

import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A game in progress with its bots. Every change to it is told to the players, and saved.
 *
 * <p>The game's time moves only in {@link #tick} and {@link #skipTo}, so that no clock runs out
 * between choosing a move and playing it.
 */
public final class Session {
  /**
   * What stays the same all through a session.
   *
   * @param clocked whether the players have clocks. A pace alone is neither shown nor saved.
   * @param definitions the meanings of words, by word
   */
  public record Settings(
      Thinking thinking,
      long seed,
      Pace pace,
      boolean clocked,
      ListMultimap<String, String> definitions) {

    /** What is saved of a game. */
    public String textOf(LiveGame game) {
      return clocked ? game.toText() : game.record().toText();
    }
  }

  private final Terminal terminal;
  private final Settings settings;
  private final SaveFile file;
  private final Map<Seat, Bot> bots = new HashMap<>();
  private final List<String> latestNews = new ArrayList<>();
  private Predicate<Event> muted = event -> event instanceof Event.GameEnded;
  private Consumer<String> listener;
  private volatile LiveGame game;
  private volatile Instant now;
  private Instant lastTick;
  private boolean timePasses = true;

  public Session(LiveGame game, SaveFile file, Settings settings, Terminal terminal) {
    this.file = file;
    this.settings = settings;
    this.terminal = terminal;
    listener = terminal::println;
    this.game = game;
    now = game.lastChange();
    lastTick = terminal.now();
  }

  public Terminal terminal() {
    return terminal;
  }

  public Thinking thinking() {
    return settings.thinking;
  }

  public Pace pace() {
    return settings.pace;
  }

  ListMultimap<String, String> definitions() {
    return settings.definitions;
  }

  public GameRecord<GameState> record() {
    return game.record();
  }

  /** What everybody may see. */
  public View view() {
    return game.state().view();
  }

  /** Whether any player now sees more than the others do. */
  boolean hasSecrets() {
    return view().seats().stream().anyMatch(seat -> !game.state().viewFor(seat).equals(view()));
  }

  public boolean isBot(Seat seat) {
    return Players.botAt(record(), seat).isPresent();
  }

  /** The people who have something to do. */
  public List<Seat> awaitedPeople() {
    return view().waitingOn().stream().filter(seat -> !isBot(seat)).toList();
  }

  /** What the bot in a seat would do now; empty too if a clock ran out while it thought. */
  public Optional<Move> botMove(Seat seat) {
    Bot bot =
        bots.computeIfAbsent(
            seat,
            key -> thinking().bot(view().rules(), levelOf(key), settings.seed + key.number()));
    View own = game.state().viewFor(seat);
    Optional<Move> move =
        timeLeft(seat)
            .map(left -> bot.choose(own, seat, left))
            .orElseGet(() -> bot.choose(own, seat));
    return tick() ? Optional.empty() : move;
  }

  /** How long a bot should seem to take over its move. */
  public Duration paceOf(Move move) {
    Level level = levelOf(move.seat());
    View own = game.state().viewFor(move.seat());
    return timeLeft(move.seat())
        .map(left -> level.pace(own, move, left))
        .orElseGet(() -> level.pace(own, move));
  }

  private Level levelOf(Seat bot) {
    return Players.botAt(record(), bot).orElseThrow();
  }

  public boolean isClocked() {
    return settings.clocked;
  }

  TimeControl control() {
    return game.control();
  }

  Optional<Duration> timeLeft(Seat seat) {
    return game.timeLeft(seat, now);
  }

  /** The game's time. */
  public Instant now() {
    return now;
  }

  /** From now on, time passes only by {@link #skipTo}. */
  public void stopTime() {
    timePasses = false;
  }

  /** Lets the time since the last call pass, and says whether a clock ran out. */
  boolean tick() {
    Instant before = lastTick;
    lastTick = terminal.now();
    return timePasses && skipTo(now.plus(Duration.between(before, lastTick)));
  }

  /**
   * Moves the time on, and says whether a clock ran out. It stops at the first that does, so a
   * process that was suspended does not wake to a game that has been played without it.
   */
  public boolean skipTo(Instant time) {
    now = Comparators.max(now, Comparators.min(time, game.deadline().orElse(time)));
    Outcome<LiveGame> due = game.advanceTo(now);
    boolean ranOut = due.state().moveCount() > game.moveCount();
    if (ranOut) {
      accept(due);
    }
    return ranOut;
  }

  /** Stops the clocks while something is awaited. */
  void whilePaused(Runnable waiting) {
    game = game.pause(now);
    waiting.run();
    lastTick = terminal.now();
    now = Comparators.max(now, lastTick);
    game = game.resume(now);
  }

  /** Keeps quiet about some events, which the drawing of the table makes plain. */
  public void mute(Predicate<Event> events) {
    muted = muted.or(events);
  }

  /**
   * Plays a move, and tells what came of it.
   *
   * @throws Refusal if it is illegal
   */
  public void play(Move move) {
    Outcome<LiveGame> outcome = game.attempt(move, now);
    if (!outcome.isAccepted()) {
      throw new Refusal(Violation.explain(outcome.violations()));
    }
    if (!isBot(move.seat())) {
      latestNews.clear();
    }
    accept(outcome);
  }

  private void accept(Outcome<LiveGame> outcome) {
    change(outcome.state());
    outcome.events().stream()
        .filter(muted.negate())
        .map(event -> event.describe(record()::nameOf) + ".")
        .forEach(listener.andThen(latestNews::add));
  }

  /** Does some work, and returns what came of its moves in place of printing it. */
  List<String> newsOf(Runnable work) {
    List<String> news = new ArrayList<>();
    listener = news::add;
    work.run();
    listener = terminal::println;
    return news;
  }

  /** What has been told since a person last moved, with that move. */
  List<String> latestNews() {
    return latestNews;
  }

  /**
   * Takes back the last move that a person chose, and all that has happened since.
   *
   * @param automatic the moves that are made for a person unasked
   */
  public void undo(Predicate<Move> automatic) {
    List<Move> moves = record().moves();
    for (int i = moves.size() - 1; i >= 0; i--) {
      Move move = moves.get(i);
      if (!(move instanceof Ruling) && !isBot(move.seat()) && !automatic.test(move)) {
        LiveGame earlier = game;
        while (earlier.moveCount() > i) {
          earlier = earlier.takeBack(now);
        }
        change(earlier);
        bots.clear(); // A bot may keep state about the moves that were taken back.
        latestNews.clear();
        // It may be another person's move, and its text may be their secret.
        terminal.println(
            hasSecrets() && Players.people(record()).size() > 1
                ? "Took back the last move of " + record().nameOf(move.seat()) + "."
                : "Took back: " + view().formatMove(move));
        return;
      }
    }
    throw new Refusal("there is no move to undo");
  }

  private synchronized void change(LiveGame next) {
    game = next;
    file.update(settings.textOf(game));
  }

  /**
   * Saves the time used since the last move, closes the file, and says whether all is saved. Ctrl-C
   * calls this from another thread, so it leaves the game itself as it is.
   */
  public synchronized boolean close() {
    if (isClocked() && !view().isOver()) {
      file.update(game.pause(now).toText());
    }
    return file.close();
  }

  /** Says where the game is kept, and how to go on with it. */
  public void sayGoodbye(String alsoNeeded) {
    String path = Terminal.printable(file.path());
    terminal.println(
        view().isOver()
            ? "The record is in " + path
            : "Saved. To go on" + alsoNeeded + ":\n  examples/run play --resume " + quoted(path));
  }

  /** A path as this system's shell must be given it. */
  private static String quoted(String path) {
    if (path.matches("[\\w./-]+")) {
      return path;
    }
    return File.separatorChar == '\\' ? '"' + path + '"' : "'" + path.replace("'", "'\\''") + "'";
  }
}
