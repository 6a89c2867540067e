package io.github.tilewright.examples.web.load;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.record.GameRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Two sockets that play a {@link Script} at one table. */
final class Match {
  private record Turn(int seat, String text) {}

  private final GameRecord<GameState> script;
  private final List<Turn> turns = new ArrayList<>();
  private final String table;
  private final List<Client.Socket> sockets;

  Match(Client client, GameRecord<GameState> script) throws IOException, InterruptedException {
    this.script = script;
    GameState state = script.start();
    for (Move move : script.moves()) {
      turns.add(new Turn(move.seat().number(), state.view().formatMove(move)));
      state = state.play(move);
    }
    JsonNode opened =
        client.post(
            "/api/tables", Map.of("game", state.rules().game(), "rivals", List.of("person")));
    table = opened.path("id").asText();
    JsonNode joined = client.post("/api/tables/" + table + "/seats", Map.of());
    sockets =
        List.of(
            client.connect(table, opened.path("token").asText()),
            client.connect(table, joined.path("token").asText()));
  }

  String table() {
    return table;
  }

  /** Plays to the end, and returns the nanoseconds from sending each move until both saw it. */
  long[] play(long pauseMillis) throws InterruptedException {
    long[] delays = new long[turns.size()];
    for (int i = 0; i < delays.length; i++) {
      Thread.sleep(pauseMillis);
      Turn turn = turns.get(i);
      long sent = System.nanoTime();
      sockets.get(turn.seat() - 1).send(Map.of("type", "move", "move", turn.text(), "after", i));
      for (Client.Socket socket : sockets) {
        awaitMove(socket, i + 1);
      }
      delays[i] = System.nanoTime() - sent;
    }
    sockets.forEach(Client.Socket::close);
    return delays;
  }

  private static void awaitMove(Client.Socket socket, int number) throws InterruptedException {
    JsonNode next =
        socket.await(message -> !message.has("moves") || message.path("moves").asInt() >= number);
    if (next.path("moves").asInt() != number) {
      throw new IllegalStateException("move " + number + " was answered with " + next);
    }
  }

  /** Whether a record has just the script's moves, in order: none lost and none doubled. */
  boolean agreesWith(String recordText) {
    return GameRecord.parse(recordText).moves().equals(script.moves());
  }
}
