package io.github.tilewright.examples.web.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import com.google.common.collect.MapMaker;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.games.Adapters;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.scene.Analysis;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Player;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Table;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Advises one window, with at most one search for each move, and so many in a minute. It thinks on
 * another thread than the socket's, so that taps and pings are answered meanwhile.
 */
final class Adviser {
  /** Advice names the players, so it is stale once one joins. */
  private record Given(int step, List<Player> players, ObjectNode advice) {}

  private static final Executor THREADS =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());

  /** A finished game is reviewed once for all its windows. */
  private static final Map<Table, Supplier<ObjectNode>> ANALYSES =
      new MapMaker().weakKeys().makeMap();

  private final Executor inTurn = MoreExecutors.newSequentialExecutor(THREADS);
  private final Outbox outbox;
  private final BotOptions options;
  private final int perMinute;
  private final Allowance searches;
  private @Nullable Given last;

  Adviser(Outbox outbox, BotOptions options, int perMinute) {
    this.options = options;
    this.outbox = outbox;
    this.perMinute = perMinute;
    this.searches = Allowance.perMinute(perMinute);
  }

  void advise(Moment moment, Seat seat) {
    answer(() -> adviceFor(moment, seat));
  }

  void analyse(Table table) {
    answer(
        ANALYSES.computeIfAbsent(
            table, over -> analysis(over.record(), over.now().wording(), options)));
  }

  /** Static, so that the cache holds nothing that holds its table. */
  private static Supplier<ObjectNode> analysis(
      GameRecord<?> record, Wording wording, BotOptions options) {
    return Suppliers.memoize(() -> Analysis.of(record, options, wording));
  }

  private void answer(Supplier<ObjectNode> search) {
    inTurn.execute(
        () -> {
          try {
            outbox.send(search.get());
          } catch (RuntimeException e) {
            outbox.send(Outbox.describe(Faults.asRefusal(e)));
          }
        });
  }

  private ObjectNode adviceFor(Moment moment, Seat seat) {
    int step = moment.step().number();
    if (last == null || last.step() != step || !last.players().equals(moment.players())) {
      GameAdapter game = Adapters.of(moment.view().rules());
      if (game.hasEndlessMoves() && !searches.spend()) {
        throw Refusal.tooFast(perMinute + " hints in a minute");
      }
      ObjectNode advice = Json.message("advice").put("moves", step);
      game.advise(advice, moment, seat, options);
      last = new Given(step, moment.players(), advice);
    }
    return last.advice();
  }
}
