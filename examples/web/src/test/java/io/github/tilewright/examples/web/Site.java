package io.github.tilewright.examples.web;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.examples.web.load.Client;
import io.github.tilewright.examples.web.server.Server;
import io.github.tilewright.examples.web.table.HouseBots;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Opponents;
import io.github.tilewright.examples.web.table.Tables;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A server for one test, on a free loopback port, whose bag the test can stack. */
public final class Site implements AutoCloseable {
  public static final String PROXY = "https://games.example";

  private final Tables tables;
  private final Server server;
  private final Client client;
  private volatile Shuffle shuffle = Shuffle.seeded(1);

  public Site(Path folder) {
    this(folder, Limits.STANDARD.withoutRates(), new HastyBots());
  }

  public Site(Path folder, Limits limits, Opponents opponents) {
    this(folder, limits, opponents, InetAddress.getLoopbackAddress());
  }

  Site(Path folder, Limits limits, Opponents opponents, InetAddress host) {
    tables = new Tables(folder.resolve("games.db"), limits, opponents, all -> shuffle.arrange(all));
    server = new Server(tables, host, 0, List.of(PROXY));
    client = new Client(server.address());
  }

  /** The next games have just these tiles, in this order. */
  public void stack(String row) {
    List<Tile> order = TileSet.english().parse(row.replace(" ", ""));
    shuffle = Shuffle.exactly(order);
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
    public Duration pause(String level, Moment now, Move move) {
      return Duration.ZERO;
    }
  }
}
