package io.github.tilewright.examples.web;

import com.google.common.base.Ticker;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.examples.web.games.HouseBots;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.server.Server;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Opponents;
import io.github.tilewright.examples.web.table.Tables;
import io.github.tilewright.scoring.TileSet;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** A server for one test, on a free loopback port, whose bag the test can stack. */
public final class Site implements AutoCloseable {
  /** The names that it answers to, as browsers write them. It is told them with their ports. */
  public static final String PROXY = "https://games.example";

  public static final String DEN = "http://den.example";

  private final Tables tables;
  private final Server server;
  private final Client client;
  private final AtomicLong skipped = new AtomicLong();
  private final Ticker ticker =
      new Ticker() {
        @Override
        public long read() {
          return System.nanoTime() + skipped.get();
        }
      };
  private volatile Shuffle shuffle = Shuffle.seeded(1);

  public Site(Path folder) {
    this(folder, Limits.STANDARD.withoutRates(), new HastyBots());
  }

  public Site(Path folder, Limits limits, Opponents opponents) {
    this(folder, limits, opponents, InetAddress.getLoopbackAddress(), Languages.BUNDLED);
  }

  public Site(Path folder, Languages languages) {
    this(folder, Limits.STANDARD, new HastyBots(), InetAddress.getLoopbackAddress(), languages);
  }

  Site(Path folder, Limits limits, Opponents opponents, InetAddress host, Languages languages) {
    tables =
        new Tables(
            folder.resolve("games.db"),
            limits,
            opponents,
            all -> shuffle.arrange(all),
            languages,
            ticker);
    server = new Server(tables, host, 0, List.of(PROXY + ":443", DEN + ":80"));
    client = new Client(server.address());
  }

  /** The next games have just these tiles, in this order. */
  public void stack(String row) {
    stack(TileSet.english(), row);
  }

  public void stack(TileSet tiles, String row) {
    shuffle = Shuffle.exactly(tiles.parse(row.replace(" ", "")));
  }

  /** Lets time pass for the server, at once. */
  public void skip(Duration time) {
    skipped.addAndGet(time.toNanos());
  }

  /** From now on nothing can be stored. */
  void loseDatabase() {
    tables.close();
  }

  public URI address() {
    return server.address();
  }

  public Client client() {
    return client;
  }

  @Override
  public void close() {
    server.close();
    tables.close();
  }

  /** The real bots, without their pauses. */
  public static class HastyBots extends HouseBots {
    @Override
    public Duration pause(String level, Moment now, Move move, Duration timeLeft) {
      return Duration.ZERO;
    }
  }
}
