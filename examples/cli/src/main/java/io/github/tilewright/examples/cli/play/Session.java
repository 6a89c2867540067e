package io.github.tilewright.examples.cli.play;

import com.google.common.collect.ListMultimap;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A game in progress with its bots. Every change to it is told to the players, and saved. */
public final class Session {
  /**
   * What stays the same all through a session.
   *
   * @param definitions the meanings of words, by word
   */
  public record Settings(
      Thinking thinking, long seed, Pace pace, ListMultimap<String, String> definitions) {}

  private final Terminal terminal;
  private final Settings settings;
  private final SaveFile file;
  private final Map<Seat, Bot> bots = new HashMap<>();
  private final List<String> latestNews = new ArrayList<>();
  private Predicate<Event> muted = event -> event instanceof Event.GameEnded;
  private GameRecord<GameState> record;

  public Session(
      GameRecord<GameState> record, SaveFile file, Settings settings, Terminal terminal) {
    this.record = record;
    this.file = file;
    this.settings = settings;
    this.terminal = terminal;
  }

  public Terminal terminal() {
    return terminal;
  }

  public Thinking thinking() {
    return settings.thinking;
  }

  public long seed() {
    return settings.seed;
  }

  public Pace pace() {
    return settings.pace;
  }

  ListMultimap<String, String> definitions() {
    return settings.definitions;
  }

  public GameRecord<GameState> record() {
    return record;
  }

  /** What everybody may see. */
  public View view() {
    return record.state().view();
  }

  /** Whether any player now sees more than the others do. */
  boolean hasSecrets() {
    return view().seats().stream().anyMatch(seat -> !record.state().viewFor(seat).equals(view()));
  }

  /** The level of the bot in a seat; empty for a person. */
  public Optional<Level> levelOf(Seat seat) {
    return Players.botAt(record, seat);
  }

  public boolean isBot(Seat seat) {
    return levelOf(seat).isPresent();
  }

  /** The people who have something to do. */
  public List<Seat> awaitedPeople() {
    return view().waitingOn().stream().filter(seat -> !isBot(seat)).toList();
  }

  /** What the bot in a seat would do now. */
  public Optional<Move> botMove(Seat seat) {
    Level level = levelOf(seat).orElseThrow();
    return bots.computeIfAbsent(
            seat, key -> thinking().bot(view().rules(), level, seed() + key.number()))
        .choose(record.state().viewFor(seat), seat);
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
    playQuietly(move).forEach(terminal::println);
  }

  /** Plays a move, and leaves it to the caller to tell what came of it. */
  public List<String> playQuietly(Move move) {
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    if (!outcome.isAccepted()) {
      throw new Refusal(Violation.explain(outcome.violations()));
    }
    change(outcome.state());
    List<String> news =
        outcome.events().stream()
            .filter(muted.negate())
            .map(event -> event.describe(record::nameOf) + ".")
            .toList();
    if (!isBot(move.seat())) {
      latestNews.clear();
    }
    latestNews.addAll(news);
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
    List<Move> moves = record.moves();
    for (int i = moves.size() - 1; i >= 0; i--) {
      Move move = moves.get(i);
      if (!isBot(move.seat()) && !automatic.test(move)) {
        change(record.upTo(i));
        bots.clear(); // They would remember a future that is gone.
        latestNews.clear();
        // It may be another person's move, and its text may be their secret.
        terminal.println(
            hasSecrets() && Players.people(record).size() > 1
                ? "Took back the last move of " + record.nameOf(move.seat()) + "."
                : "Took back: " + view().formatMove(move));
        return;
      }
    }
    throw new Refusal("there is no move to undo");
  }

  private void change(GameRecord<GameState> next) {
    record = next;
    file.update(record);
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
