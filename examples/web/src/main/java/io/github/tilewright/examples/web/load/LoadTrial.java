package io.github.tilewright.examples.web.load;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.github.tilewright.examples.web.games.HouseBots;
import io.github.tilewright.examples.web.server.Server;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Tables;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Plays many games at once against a server of its own, and then checks what was stored. */
@Command(
    name = "load-trial",
    description = "Plays many games at once, on loopback, against a server of its own.")
public final class LoadTrial implements Callable<Integer> {
  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games, half of each kind (default: ${DEFAULT-VALUE}).")
  private int games = 200;

  @Option(
      names = "--pause",
      paramLabel = "MS",
      description = "The rest between the moves of one game (default: none).")
  private int pause;

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    if (games < 1 || games > Limits.STANDARD.tables() || pause < 0) {
      throw new IllegalArgumentException(
          "a trial has 1 to " + Limits.STANDARD.tables() + " games, and a pause of 0 or more");
    }
    Path folder = Files.createTempDirectory("tilewright-load");
    try {
      Path database = folder.resolve("games.db");
      long wrong = countWrong(database, play(database));
      out().printf("games with a move lost or doubled, read back from the database: %d%n", wrong);
      return wrong == 0 ? 0 : 1;
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private List<Match> play(Path database)
      throws IOException, InterruptedException, ExecutionException {
    ExecutorService threads = Executors.newFixedThreadPool(games);
    try (Tables tables = open(database);
        Server server = new Server(tables, InetAddress.getLoopbackAddress(), 0, List.of())) {
      Client client = new Client(server.address());
      List<Match> matches = new ArrayList<>();
      List<Callable<long[]>> plays = new ArrayList<>();
      for (int i = 0; i < games; i++) {
        Match match = new Match(client, Script.random(Script.GAMES.get(i % 2), i));
        long offset = (long) pause * i / games; // Or paced games would all move in step.
        matches.add(match);
        plays.add(
            () -> {
              Thread.sleep(offset);
              return match.play(pause);
            });
      }
      long started = System.nanoTime();
      LongStream.Builder delays = LongStream.builder();
      for (Future<long[]> played : threads.invokeAll(plays)) {
        Arrays.stream(played.get()).forEach(delays);
      }
      report(System.nanoTime() - started, delays.build().sorted().toArray());
      return matches;
    } finally {
      threads.shutdownNow();
    }
  }

  private void report(long nanos, long[] delays) {
    out()
        .printf(
            Locale.ROOT,
            "%d games at once, %d moves in %.1f s: %.0f moves a second%n"
                + "delay until both players see a move: median %.1f ms, 99th percentile %.1f ms%n",
            games,
            delays.length,
            nanos / 1e9,
            delays.length * 1e9 / nanos,
            delays[delays.length / 2] / 1e6,
            delays[(int) (delays.length * 0.99)] / 1e6);
  }

  private static long countWrong(Path database, List<Match> matches) {
    try (Tables reopened = open(database)) {
      return matches.stream()
          .filter(match -> !match.agreesWith(reopened.find(match.table()).record().toText()))
          .count();
    }
  }

  private static Tables open(Path database) {
    return new Tables(database, Limits.STANDARD.withoutRates(), new HouseBots(), Script.SHUFFLE);
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
