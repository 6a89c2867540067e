package io.github.tilewright.js;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The JVM's side of the tests and the benchmark. It answers JSON with JSON. */
final class OnTheJvm {
  private static final ObjectMapper JSON = new ObjectMapper();

  private OnTheJvm() {}

  public static void main(String[] args) throws IOException {
    List<Object> answers = new ArrayList<>();
    for (JsonNode request : JSON.readTree(System.in)) {
      answers.add(
          switch (args[0]) {
            case "finish" -> finish(request);
            case "describe" -> describe(request);
            default -> time(request);
          });
    }
    JSON.writeValue(System.out, answers);
  }

  /** Has bots play a record to its end, as {@code finish} in games.js does. */
  private static Object finish(JsonNode request) {
    GameRecord<GameState> record = GameRecord.parse(request.get("record").asText());
    Level level = Level.valueOf(request.get("level").asText().toUpperCase(Locale.ROOT));
    List<Bot> bots = new ArrayList<>();
    for (Seat seat : record.state().seats()) {
      BotOptions options = BotOptions.defaults().withSteps(request.get("steps").asInt());
      bots.add(Bots.of(record.state().rules(), level, options.withSeed(seat.number())));
    }
    while (!record.state().isOver()) {
      View view = record.state().view();
      Optional<Move> move = Optional.empty();
      for (Seat seat : view.waitingOn()) {
        move = move.or(() -> bots.get(seat.number() - 1).choose(view, seat));
      }
      record = record.play(move.orElseThrow());
    }
    return Map.of(
        "record", record.toText(),
        "view", record.state().view(),
        "rules", record.state().rules());
  }

  /** Words a record and what comes of some moves after it, as in languages.test.js. */
  private static Object describe(JsonNode request) {
    RecordReader reader = RecordReader.standard();
    if (request.has("words")) {
      List<String> words = Arrays.asList(JSON.convertValue(request.get("words"), String[].class));
      reader = reader.withLexiconFor(tiles -> WordList.of(tiles.alphabet(), words));
    }
    GameRecord<GameState> record = reader.parse(request.get("record").asText()).orElseThrow();
    Wording wording =
        Wording.of(Locale.forLanguageTag(request.get("language").asText()))
            .withNames(record::nameOf);
    List<Object> results = new ArrayList<>();
    for (JsonNode attempt : request.get("attempts")) {
      try {
        Move move =
            record.state().parseMove(Seat.of(attempt.get(0).asInt()), attempt.get(1).asText());
        Outcome<?> outcome = record.attempt(move);
        results.add(
            outcome.violations().isEmpty()
                ? Lists.transform(outcome.events(), wording::toData)
                : wording.explain(outcome.violations()));
      } catch (NotationException unreadable) {
        results.add(wording.describe(unreadable));
      }
    }
    return Map.of(
        "record", record.toText(),
        "view", wording.toData(record),
        "games", Lists.transform(Game.all(), game -> wording.toData(game.toData())),
        "results", results);
  }

  /** The milliseconds that a job takes, as {@code time} in benchmark.js measures them. */
  private static double time(JsonNode job) {
    List<Supplier<Object>> calls = new ArrayList<>();
    for (JsonNode position : job.get("positions")) {
      String text = position.get("view").asText();
      View view = RecordReader.standard().rulesOf(text).parseView(text);
      Seat seat = Seat.of(position.get("seat").asInt());
      String move = position.path("move").asText();
      BotOptions options = BotOptions.defaults().withSteps(job.path("steps").asInt());
      calls.add(
          switch (job.get("name").asText()) {
            case "check" -> () -> view.check(view.parseMove(seat, move));
            case "moves" -> () -> List.copyOf(Lists.transform(view.movesFor(seat), view::toData));
            default ->
                () -> {
                  TakeTwoView table = (TakeTwoView) view;
                  return Solver.of(table.rules(), options).extend(table, seat).toData();
                };
          });
    }
    double best = Double.MAX_VALUE;
    for (int round = job.get("rounds").asInt(); round > 0; round--) {
      long start = cpuNanos();
      int count = 0;
      for (; cpuNanos() - start < 200_000_000; count += calls.size()) {
        calls.forEach(Supplier::get);
      }
      best = Math.min(best, (cpuNanos() - start) / 1e6 / count);
    }
    return best;
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
