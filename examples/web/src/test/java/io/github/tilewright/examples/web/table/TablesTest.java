package io.github.tilewright.examples.web.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.examples.web.games.HouseBots;
import io.github.tilewright.live.TimeControl;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
  @Test
  void aGameIsLoadedOnceAndWithoutTheLockThatOpensGames(@TempDir Path folder) throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    try (Tables tables =
        new Tables(folder.resolve("games.db"), Limits.STANDARD, new HouseBots(), all -> all)) {
      String id = tables.open(Inkwell.standard(), TimeControl.none(), List.of(), "", "token");
      Callable<Table> find = () -> tables.find(id);
      List<Future<Table>> found;
      synchronized (tables) {
        found = threads.invokeAll(Collections.nCopies(8, find), 1, TimeUnit.MINUTES);
      }

      for (Future<Table> table : found) {
        assertThat(table.get()).isSameAs(tables.find(id));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  @Test
  void aBotTriesAgainAfterAFailedWrite(@TempDir Path folder) throws Exception {
    Database database = Database.open(folder.resolve("games.db"));
    AtomicInteger attempts = new AtomicInteger();
    Opponents unlucky =
        new HouseBots() {
          /**
           * This is asked just before each attempt, and only the first one finds the disk broken.
           */
          @Override
          public Duration pause(String level, Moment now, Move move, Duration timeLeft) {
            database.update("PRAGMA query_only = " + (attempts.incrementAndGet() == 1));
            return Duration.ZERO;
          }
        };
    try (Tables tables =
        new Tables(
            database,
            Limits.STANDARD,
            unlucky,
            all -> all,
            Languages.BUNDLED,
            Ticker.systemTicker())) {
      Rules rules = Inkwell.builder().freePass(true).build();
      Table table =
          tables.find(tables.open(rules, TimeControl.none(), List.of("greedy"), "", "token"));
      CountDownLatch answered = new CountDownLatch(1);
      table.play(InkwellMove.pass(Table.HOST));
      table.watch(
          new Watcher() {
            @Override
            public Optional<Seat> seat() {
              return Optional.of(Table.HOST);
            }

            @Override
            public void show(Moment moment) {
              if (moment.step().number() == 2) {
                answered.countDown();
              }
            }

            @Override
            public void dismiss(Refusal reason) {}
          });

      assertThat(answered.await(1, TimeUnit.MINUTES)).isTrue();
      assertThat(attempts).hasValue(2);
    }
  }
}
