package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A server's table for either game. Any number of threads may submit moves at once.
 *
 * <p>A game is a value, so the table only has to keep the latest one. Its lock puts the moves in
 * one order and loses none; request ids let a client send a move again without playing it twice.
 */
public final class GameTable {
  private record Request(Seat seat, String id) {}

  private final Map<Request, Outcome<View>> played = new HashMap<>();
  private final List<Event> events = new ArrayList<>();
  private volatile GameRecord<GameState> game;

  public GameTable(GameState start) {
    game = GameRecord.of(start);
  }

  /**
   * Referees one move. The answer holds a view and never the state, so it may go to the client.
   *
   * @param seat from the server's own session, never from the message
   * @param requestId chosen by the client, and the same each time it sends this move
   */
  public synchronized Outcome<View> submit(Seat seat, String requestId, String text) {
    Request request = new Request(seat, requestId);
    Outcome<View> earlier = played.get(request);
    if (earlier != null) {
      return earlier;
    }
    Move move;
    try {
      move = view().parseMove(seat, text);
    } catch (NotationException e) {
      return Outcome.refused(view(), List.of(Violation.of("unreadable", e.reason())));
    }
    Outcome<GameRecord<GameState>> outcome = game.attempt(move);
    Outcome<View> answer = outcome.map(next -> next.state().view());
    if (outcome.isAccepted()) {
      game = outcome.state();
      events.addAll(outcome.events());
      played.put(request, answer);
    }
    return answer;
  }

  /** What players and spectators see. Reading it never waits for a move. */
  public View view() {
    return game.state().view();
  }

  /** What has happened since a client's last visit, given how many events it had by then. */
  public synchronized List<Event> eventsAfter(int seen) {
    return List.copyOf(events.subList(Math.max(0, Math.min(seen, events.size())), events.size()));
  }

  /** For the server's storage only: a record holds the order of the bag. */
  public GameRecord<GameState> record() {
    return game;
  }

  /** Four players race to say the same things at a table of each game, and send each twice. */
  public static void main(String[] args) {
    for (GameState start : List.of(Inkwell.standard().deal(4), TakeTwo.standard().deal(4))) {
      GameTable table = new GameTable(start);
      for (String text : List.of("ready", "stuck 0", "take E", "take A", "resign")) {
        start.seats().parallelStream()
            .forEach(
                seat -> {
                  table.submit(seat, text, text);
                  table.submit(seat, text, text);
                });
      }
      System.out.println(start.rules().game() + ", " + table.record().size() + " moves:");
      table.eventsAfter(0).forEach(event -> System.out.println("  " + event.describe()));
    }
  }
}
