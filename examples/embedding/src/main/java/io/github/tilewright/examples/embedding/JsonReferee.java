package io.github.tilewright.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;

/** A referee for any game that takes {@code {"seat": 1, "text": "take E"}} and answers in JSON. */
public final class JsonReferee {
  private static final ObjectMapper JSON = new ObjectMapper();

  private GameState game;

  public JsonReferee(GameState start) {
    game = start;
  }

  /** The outcome of the move. A server would take the seat from its session instead. */
  public synchronized JsonNode reply(String request) {
    try {
      JsonNode move = JSON.readTree(request);
      Seat seat = Seat.of(move.path("seat").intValue());
      Outcome<? extends GameState> outcome =
          game.attempt(game.parseMove(seat, move.path("text").asText()));
      game = outcome.state();
      return JSON.valueToTree(outcome.map(GameState::view));
    } catch (NotationException e) {
      return JSON.valueToTree(Map.of("unreadable", e.toData()));
    } catch (JsonProcessingException e) {
      return JSON.valueToTree(Map.of("error", "that is not JSON: " + e.getOriginalMessage()));
    }
  }

  /** Prints the first view of a game for two, and then answers each line with a line. */
  public static void main(String[] args) {
    GameState start = Rules.builder(args.length == 0 ? "inkwell" : args[0]).build().deal(2);
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    out.println(JSON.<JsonNode>valueToTree(start.view()));
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .map(new JsonReferee(start)::reply)
        .forEach(out::println);
  }
}
