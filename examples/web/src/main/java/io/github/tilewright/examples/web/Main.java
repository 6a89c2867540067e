package io.github.tilewright.examples.web;

import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.examples.options.BlockListOption;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.examples.options.Notes;
import io.github.tilewright.examples.web.games.HouseBots;
import io.github.tilewright.examples.web.load.LoadTrial;
import io.github.tilewright.examples.web.server.Server;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Tables;
import io.javalin.util.JavalinException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command line of the server. */
@Command(
    name = "examples/run web",
    description = "Serves the games to browsers.",
    sortOptions = false,
    usageHelpWidth = 110,
    subcommands = LoadTrial.class)
public final class Main implements Callable<Integer> {
  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen (default: this machine alone). 0.0.0.0 lets your network in.")
  private InetAddress host = InetAddress.getLoopbackAddress();

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port, or 0 for any that is free (default: ${DEFAULT-VALUE}).")
  private int port = 7070;

  @Option(
      names = "--db",
      paramLabel = "FILE",
      description = "The SQLite file that keeps the games (default: ~/.tilewright/web.db).")
  private Path database = Path.of(System.getProperty("user.home"), ".tilewright", "web.db");

  @Option(
      names = "--origin",
      paramLabel = "URL",
      description = "An address by name to answer to, such as a proxy's https://games.example.")
  private List<URI> origins = new ArrayList<>();

  @Mixin private LanguageOptions language = new LanguageOptions();

  @Mixin private BlockListOption blockList = new BlockListOption();

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (fault, command, parsed) -> {
              if (!(fault instanceof Failure
                  || fault instanceof IllegalStateException
                  || fault instanceof IllegalArgumentException)) {
                throw fault;
              }
              command.getErr().println("error: " + fault.getMessage());
              return 1;
            });
  }

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > 65_535) {
      throw new IllegalArgumentException("a port is from 0 to 65535, not " + port);
    }
    List<String> trusted = origins.stream().map(Main::asOrigin).toList();
    Notes notes = spec.commandLine().getErr()::println;
    Languages languages = Languages.of(language, notes);
    Alphabet alphabet = languages.named(languages.names().get(0)).tiles().alphabet();
    HouseBots bots = new HouseBots(blockList.applyTo(BotOptions.defaults(), alphabet, notes));
    CountDownLatch stopping = new CountDownLatch(1);
    CountDownLatch closed = new CountDownLatch(1);
    try (Tables tables =
            new Tables(
                database,
                Limits.STANDARD,
                bots,
                Shuffle.secure(),
                languages,
                Ticker.systemTicker());
        Server server = listen(tables, trusted)) {
      // The JVM ends when its hooks do, so this one waits until the database has been closed.
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    stopping.countDown();
                    Uninterruptibles.awaitUninterruptibly(closed);
                  }));
      System.out.println("Play at " + server.address());
      System.out.println("Games are kept in " + database + ". Ctrl+C stops the server.");
      stopping.await();
    } finally {
      closed.countDown();
    }
    return 0;
  }

  private Server listen(Tables tables, List<String> trusted) {
    try {
      return new Server(tables, host, port, trusted);
    } catch (JavalinException e) {
      throw new IllegalStateException(
          "cannot listen on %s, port %d: %s"
              .formatted(host.getHostAddress(), port, Throwables.getRootCause(e).getMessage()),
          e);
    }
  }

  private static String asOrigin(URI url) {
    if (url.getScheme() == null || url.getHost() == null) {
      throw new IllegalArgumentException("an origin looks like https://games.example, not " + url);
    }
    return url.getScheme() + "://" + url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
  }
}
