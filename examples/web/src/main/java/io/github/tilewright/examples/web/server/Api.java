package io.github.tilewright.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.cache.CacheBuilder;
import io.github.tilewright.examples.web.scene.Json;
import io.github.tilewright.examples.web.table.Limits;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Settings;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.examples.web.table.Tables;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The routes under {@code /api}. */
final class Api {
  private final Tables tables;
  private final Map<String, Connection> connections = new ConcurrentHashMap<>();
  private final Map<String, Allowance> seatsByAddress =
      CacheBuilder.newBuilder()
          .expireAfterAccess(Duration.ofMinutes(1))
          .<String, Allowance>build()
          .asMap();

  Api(Tables tables) {
    this.tables = tables;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/games", this::listGames);
    routes.post("/api/tables", this::open);
    routes.post("/api/tables/{id}/seats", this::join);
    routes.get("/api/tables/{id}/record", this::download);
    routes.ws("/api/tables/{id}/socket", this::connect);
  }

  private void listGames(Context http) {
    ObjectNode games = Json.object();
    for (String game : Settings.GAMES) {
      games
          .putObject(game)
          .putPOJO("bots", tables.opponents().levels(game))
          .putPOJO("rules", Settings.defaults(game).houseRules());
    }
    http.json(games);
  }

  private void open(Context http) throws IOException {
    Request request = seatRequest(http);
    Settings settings =
        new Settings(
            request.text("game"),
            request.texts("rivals"),
            request.text("lexicon", Settings.LEXICONS.get(0)),
            request.table("rules"));
    http.status(201).json(tables.open(settings, request.text("name", "")));
  }

  private void join(Context http) throws IOException {
    String name = seatRequest(http).text("name", "");
    http.status(201).json(Map.of("token", tables.find(http.pathParam("id")).join(name)));
  }

  private Request seatRequest(Context http) throws IOException {
    int rate = tables.limits().seatsPerMinute();
    if (!seatsByAddress
        .computeIfAbsent(http.ip(), ip -> new Allowance(rate / 60.0, rate))
        .spend()) {
      throw new Refusal(
          429, "too-fast", "the limit is " + rate + " games started or joined in a minute");
    }
    byte[] body = http.req().getInputStream().readNBytes(Limits.MESSAGE_BYTES + 1);
    if (body.length > Limits.MESSAGE_BYTES) {
      throw new Refusal(413, "too-big", "a message has at most " + Limits.MESSAGE_BYTES + " bytes");
    }
    return Request.parse(new String(body, UTF_8));
  }

  private void download(Context http) {
    Table table = tables.find(http.pathParam("id"));
    String file = table.now().view().rules().game() + "-" + http.pathParam("id") + ".txt";
    http.result(table.recordText().getBytes(UTF_8))
        .contentType("text/plain; charset=utf-8")
        .header("Content-Disposition", "attachment; filename=\"" + file + "\"");
  }

  private void connect(WsConfig socket) {
    socket.onConnect(
        ws ->
            connections.put(
                ws.sessionId(),
                new Connection(tables, ws.pathParam("id"), new Outbox(ws.session))));
    socket.onMessage(ws -> with(ws, connection -> connection.receive(ws.message())));
    socket.onClose(
        ws -> {
          with(ws, Connection::close);
          connections.remove(ws.sessionId());
        });
  }

  private void with(WsContext ws, Consumer<Connection> action) {
    Connection connection = connections.get(ws.sessionId());
    if (connection != null) {
      action.accept(connection);
    }
  }
}
