package io.github.tilewright.examples.web.server;

import com.google.common.net.HostAndPort;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Tables;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Serves the page and some {@link Tables}. */
public final class Server implements AutoCloseable {
  /** The page pings more often than this, even from a tab whose timers have been slowed. */
  private static final Duration SILENCE = Duration.ofSeconds(90);

  private final Javalin javalin;
  private final InetAddress host;

  /**
   * Starts to listen.
   *
   * @param port 0 for any that is free
   * @param origins the addresses by name that it answers to, such as that of a proxy in front
   */
  public Server(Tables tables, InetAddress host, int port, List<String> origins) {
    Origins guard = new Origins(new InetSocketAddress(host, port).getHostString(), origins);
    this.host = host;
    this.javalin =
        Javalin.create(config -> configure(config, tables, guard))
            .start(host.getHostAddress(), port);
  }

  private static void configure(JavalinConfig config, Tables tables, Origins guard) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(Limits.MESSAGE_BYTES);
          sockets.setMaxBinaryMessageSize(Limits.MESSAGE_BYTES);
          sockets.setIdleTimeout(SILENCE);
        });
    Pages pages = new Pages();
    pages.addTo(config);
    config.routes.before(guard::check);
    config.routes.wsBeforeUpgrade(guard::check);
    new Api(tables).addTo(config.routes);
    config.routes.exception(
        Exception.class, (fault, http) -> refuse(http, Faults.asRefusal(fault)));
    config.routes.exception(NotFoundResponse.class, (fault, http) -> notFound(http, pages));
  }

  private static void notFound(Context http, Pages pages) {
    if (http.path().startsWith("/api/")) {
      refuse(http, new Refusal(404, "no-such-route", "there is no such route"));
    } else {
      pages.sendNotFound(http);
    }
  }

  private static void refuse(Context http, Refusal refusal) {
    http.status(refusal.status()).json(Outbox.describe(refusal));
  }

  /** Where a browser on this machine finds the page. */
  public URI address() {
    boolean ipv6Loopback = host.isLoopbackAddress() && host.getAddress().length > 4;
    String name =
        host.isAnyLocalAddress() ? "localhost" : ipv6Loopback ? "::1" : host.getHostAddress();
    return URI.create("http://" + HostAndPort.fromParts(name, javalin.port()) + "/");
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
