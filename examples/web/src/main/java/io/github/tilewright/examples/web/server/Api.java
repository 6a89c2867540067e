package io.github.tilewright.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Stopwatch;
import com.google.common.base.Strings;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.examples.web.games.Adapters;
import io.github.tilewright.examples.web.games.Clocks;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.examples.web.table.Language;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.examples.web.table.Tables;
import io.github.tilewright.examples.web.table.Tokens;
import io.github.tilewright.live.TimeControl;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The routes under {@code /api}. */
final class Api {
  private final Tables tables;
  private final Map<String, Connection> connections = new ConcurrentHashMap<>();
  private final Windows windows = new Windows();
  private final AddressLimit seats;
  private final AddressLimit sockets;

  Api(Tables tables) {
    this.tables = tables;
    this.seats = new AddressLimit(tables.limits().seatsPerMinute(), "games started or joined");
    this.sockets =
        new AddressLimit(tables.limits().socketsPerMinute(), "sockets opened or games looked up");
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/games", this::listGames);
    routes.get("/api/notices", http -> http.json(Lexicon.notices()));
    routes.post("/api/tables", this::open);
    routes.post("/api/glances", this::glance);
    routes.get("/api/tables/{id}", this::summarise);
    routes.delete("/api/tables/{id}", this::withdraw);
    routes.post("/api/tables/{id}/seats", this::join);
    routes.post("/api/tables/{id}/rematch", this::rematch);
    routes.get("/api/tables/{id}/record", this::download);
    routes.wsBeforeUpgrade(sockets::check);
    routes.ws("/api/tables/{id}/socket", this::connect);
  }

  private void listGames(Context http) {
    ObjectNode games = Json.object();
    for (Game game : Adapters.games()) {
      Rules usual = Adapters.usualRules(game.name()).build();
      games
          .putObject(game.name())
          .put("title", game.title())
          .putPOJO("bots", tables.opponents().levels(game.name()))
          .putPOJO("lexicons", tables.languages().names())
          .putPOJO("clocks", Clocks.offered(usual))
          .putPOJO("rules", usual.houseRules())
          .putPOJO("houseRules", game.houseRules());
    }
    http.json(games);
  }

  private void open(Context http) throws IOException {
    Request request = seatRequest(http);
    Languages languages = tables.languages();
    Language language = languages.named(request.text("lexicon", languages.names().get(0)));
    Rules rules = Adapters.rules(request.text("game"), language, request.table("rules"));
    String token = tokenOf(request);
    TimeControl clock = Clocks.chosen(rules, request.text("clock", "none"));
    String id = tables.open(rules, clock, request.texts("rivals"), request.text("name", ""), token);
    http.status(201).json(Map.of("id", id, "token", token));
  }

  private static String tokenOf(Request request) {
    return Tokens.checked(request.text("token", Tokens.forSeat()));
  }

  private void withdraw(Context http) {
    sockets.check(http);
    tables.withdraw(http.pathParam("id"), Strings.nullToEmpty(http.header("Seat-Token")));
    http.json(Map.of());
  }

  private void glance(Context http) throws IOException {
    sockets.check(http);
    ObjectNode games = Json.object();
    for (String id : body(http).texts("ids")) {
      tables.glance(id).ifPresent(glance -> games.putPOJO(id, glance));
    }
    http.json(games);
  }

  private void summarise(Context http) {
    sockets.check(http);
    Table table = tables.find(http.pathParam("id"));
    Optional<Seat> you = Optional.ofNullable(http.header("Seat-Token")).map(table::seatOf);
    Moment now = table.now();
    http.json(Scene.summary(now, you).put("played", now.played().toEpochMilli()));
  }

  private void rematch(Context http) throws IOException {
    String token = seatRequest(http).text("token");
    http.status(201).json(Map.of("id", tables.rematch(http.pathParam("id"), token).id()));
  }

  private void join(Context http) throws IOException {
    Request request = seatRequest(http);
    String token = tokenOf(request);
    tables.find(http.pathParam("id")).join(request.text("name", ""), token);
    http.status(201).json(Map.of("token", token));
  }

  private Request seatRequest(Context http) throws IOException {
    seats.check(http);
    return body(http);
  }

  private static Request body(Context http) throws IOException {
    return Request.parse(Body.read(http.req().getInputStream(), Stopwatch.createStarted()));
  }

  private void download(Context http) {
    Table table = tables.find(http.pathParam("id"));
    String file = table.now().view().rules().game() + "-" + http.pathParam("id") + ".txt";
    http.result(table.record().toText().getBytes(UTF_8))
        .contentType("text/plain; charset=utf-8")
        .header("Content-Disposition", "attachment; filename=\"" + file + "\"");
  }

  private void connect(WsConfig socket) {
    socket.onConnect(
        ws ->
            connections.put(
                ws.sessionId(),
                new Connection(tables, windows, ws.pathParam("id"), new Outbox(ws.session))));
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
