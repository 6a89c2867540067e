package io.github.tilewright.examples.cli.play;

import com.google.common.collect.ListMultimap;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.InkwellEvent;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game in progress with its bots. Every change to it is told to the players, and saved. */
@SuppressWarnings("deprecation")
public final class Session {
  final Terminal terminal;
  final Thinking thinking;
  final long seed;
  final ListMultimap<String, String> definitions;

  private final SaveFile file;
  private final Map<Seat, Bot> bots = new HashMap<>();
  private GameRecord<GameState> record;

  public Session(
      GameRecord<GameState> record,
      SaveFile file,
      Thinking thinking,
      long seed,
      ListMultimap<String, String> definitions,
      Terminal terminal) {
    this.record = record;
    this.file = file;
    this.thinking = thinking;
    this.seed = seed;
    this.definitions = definitions;
    this.terminal = terminal;
  }

  GameRecord<GameState> record() {
    return record;
  }

  View view() {
    return record.state().view();
  }

  boolean isBot(Seat seat) {
    return Players.botAt(record, seat).isPresent();
  }

  /** What the bot in a seat would do now. */
  Optional<Move> botMove(Seat seat) {
    String kind = Players.botAt(record, seat).orElseThrow();
    return bots.computeIfAbsent(seat, key -> thinking.bot(kind, seed + key.number()))
        .choose(view(), seat);
  }

  /**
   * Plays a move, and tells what came of it.
   *
   * @throws Refusal if it is illegal
   */
  void play(Move move) {
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    if (!outcome.isAccepted()) {
      throw new Refusal(Violation.explain(outcome.violations()));
    }
    change(outcome.state());
    for (Event event : outcome.events()) {
      if (isNews(event)) {
        terminal.println(event.describe(record::nameOf) + ".");
      }
    }
  }

  /** Whether an event is worth a line, given that the table is about to be drawn. */
  private boolean isNews(Event event) {
    if (event instanceof TakeTwoEvent.TilesDrawn drawn) {
      return !isBot(drawn.seat());
    }
    return !(event instanceof InkwellEvent.TurnBegan
        || event instanceof InkwellEvent.InkwellRefilled
        || event instanceof TakeTwoEvent.GridLaid
        || event instanceof TakeTwoEvent.Readied
        || event instanceof Event.GameEnded);
  }

  /** Takes back the last move that a person chose, and all that the bots have done since. */
  void undo() {
    List<Move> moves = record.moves();
    for (int i = moves.size() - 1; i >= 0; i--) {
      Move move = moves.get(i);
      if (!isBot(move.seat()) && !(move instanceof TakeTwoMove.Ready)) {
        change(record.upTo(i));
        bots.clear(); // They would remember a future that is gone.
        terminal.println("Took back: " + view().formatMove(move));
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
