package io.github.tilewright.examples.web.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
  @Test
  void aGameIsLoadedOnceAndWithoutTheLockThatOpensGames(@TempDir Path folder) throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    try (Tables tables =
        new Tables(folder.resolve("games.db"), Limits.STANDARD, new HouseBots(), all -> all)) {
      String id = tables.open(new Settings("inkwell", List.of(), "english-1", Map.of()), "").id();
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
}
