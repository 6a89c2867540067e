package io.github.tilewright.examples.web.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.examples.web.games.Adapters;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.examples.web.table.Tables;
import io.github.tilewright.examples.web.table.Watcher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A player or a spectator on one socket. */
final class Visitor implements Watcher {
  private final Table table;
  private final GameAdapter game;
  private final Optional<Seat> seat;
  private final Outbox outbox;
  private final Window window;
  private final Adviser adviser;
  private final Map<String, String> definitions;

  Visitor(Tables tables, Table table, Optional<Seat> seat, Outbox outbox, Window window) {
    Rules rules = table.now().view().rules();
    this.table = table;
    this.game = Adapters.of(rules);
    this.seat = seat;
    this.outbox = outbox;
    this.window = window;
    this.adviser =
        new Adviser(outbox, tables.opponents().adviceOptions(), tables.limits().hintsPerMinute());
    this.definitions = tables.languages().definitions(rules);
  }

  @Override
  public Optional<Seat> seat() {
    return seat;
  }

  @Override
  public void show(Moment moment) {
    ObjectNode scene = Scene.of(game, moment, seat);
    window.controls().draw(scene, moment.view());
    outbox.send(scene.put("ack", window.ack()).put("defines", !definitions.isEmpty()));
  }

  @Override
  public void dismiss(Refusal reason) {
    outbox.dismiss(reason);
  }

  void arrive() {
    table.atomically(
        () -> {
          window.moveTo(this);
          table.watch(this);
        });
  }

  void leave() {
    table.atomically(
        () -> {
          window.forget(this);
          table.unwatch(this);
        });
  }

  void hangUp() {
    leave();
    outbox.hangUp();
  }

  void receive(Request request) {
    switch (request.text("type")) {
      case "ping" -> outbox.send(pong());
      case "advise" -> adviser.advise(table.now(), me());
      case "analyse" -> adviser.analyse(table);
      case "define" -> outbox.send(define(table.now().view()));
      case "review" -> outbox.send(review(table.now(), request.number("step")));
      default -> table.atomically(() -> answer(request));
    }
  }

  /** Absence is reported here because it comes with time alone, when no scene is sent. */
  private ObjectNode pong() {
    List<Seat> absent = seat.map(table::absentFor).orElse(List.of());
    ObjectNode pong =
        Json.message("pong").putPOJO("absent", absent.stream().map(Seat::number).toList());
    seat.flatMap(table::timeUntilAbsent).ifPresent(left -> pong.put("absentIn", left.toSeconds()));
    return pong;
  }

  /** What the words that anybody is scoring for mean. */
  private ObjectNode define(View view) {
    ObjectNode answer = Json.message("definitions");
    ObjectNode words = answer.putObject("words");
    view.seats().stream()
        .flatMap(each -> view.score(each).lines().stream())
        .filter(line -> line.isWord() && definitions.containsKey(line.subject()))
        .forEach(line -> words.put(line.subject(), definitions.get(line.subject())));
    return answer;
  }

  private ObjectNode review(Moment end, int step) {
    if (!end.view().isOver()) {
      throw Refusal.forbidden("not-over", "a game can be stepped through once it is over");
    }
    return Scene.review(game, end.after(step), seat);
  }

  /**
   * Acknowledges an action with a scene. If it made a move, everybody has been sent one already.
   */
  private void answer(Request request) {
    int moves = table.now().step().number();
    try {
      if (window.accept(request)) {
        table.heardFrom(me());
        act(request);
      }
    } catch (RuntimeException e) {
      outbox.send(Outbox.describe(Faults.asRefusal(e)));
    }
    Moment after = table.now();
    if (after.step().number() == moves) {
      show(after);
    }
  }

  private void act(Request request) {
    switch (request.text("type")) {
      case "move" -> play(request);
      case "tap", "key" -> window.controls().apply(request).ifPresent(table::play);
      case "resign-absent" -> table.removeAbsent(me(), Seat.of(request.number("seat")));
      case "reopen" -> table.reopen(me(), Seat.of(request.number("seat")));
      case "offer-draw" -> table.answerDraw(me(), true);
      case "decline-draw" -> table.answerDraw(me(), false);
      case "here" -> {} // Like any action, it ends a silence.
      default -> throw Refusal.badRequest("there is no such type of message");
    }
  }

  private void play(Request request) {
    Moment now = table.now();
    OptionalInt after = request.optionalNumber("after");
    // First, since a move may read only in the position that it was meant for.
    if (after.isPresent() && after.getAsInt() != now.step().number()) {
      throw Refusal.conflict("stale", "the game has moved on");
    }
    View view = now.viewFor(me());
    Move move = parseMove(view, request.text("move"));
    try {
      table.play(move, after);
    } catch (Refusal e) {
      boolean illegal =
          view.check(move).stream().anyMatch(reason -> reason.code().equals(e.code()));
      throw illegal ? Refusal.conflict(e.code(), game.explain(view, move)) : e;
    }
  }

  private Move parseMove(View view, String text) {
    try {
      return view.parseMove(me(), text);
    } catch (NotationException e) {
      throw Refusal.badRequest(e.reason());
    }
  }

  private Seat me() {
    return seat.orElseThrow(() -> Refusal.forbidden("no-seat", "you are only watching this game"));
  }
}
