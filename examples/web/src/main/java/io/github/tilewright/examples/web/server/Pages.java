package io.github.tilewright.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** The HTML pages, and the scripts and styles that they load. */
final class Pages {
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-cache");

  /**
   * Where pages find their scripts and styles. It is new at each start, so a browser can cache them
   * and need not revalidate each one at every load.
   */
  private final String assets = "/assets/" + Long.toString(System.currentTimeMillis(), 36);

  void addTo(JavalinConfig config) {
    config.staticFiles.add(
        files -> {
          files.hostedPath = assets;
          files.directory = "/page";
          files.headers = Map.of("Cache-Control", "max-age=604800, immutable");
        });
    config.staticFiles.add(
        files -> {
          files.directory = "/page";
          files.headers = HEADERS;
        });
    config.routes.before(http -> HEADERS.forEach(http::header));
    config.routes.get("/", http -> send(http, "index.html"));
    config.routes.get("/t/{id}", http -> send(http, "table.html"));
  }

  void sendNotFound(Context http) {
    send(http.status(404), "not-found.html");
  }

  private void send(Context http, String file) {
    try {
      String html = Resources.toString(Resources.getResource(Pages.class, "/page/" + file), UTF_8);
      http.contentType("text/html; charset=utf-8")
          .result(html.replaceAll("=\"/(js|css)/", "=\"" + assets + "/$1/").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
