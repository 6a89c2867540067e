package io.github.tilewright.examples.web.server;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.examples.web.scene.Commentary;
import io.github.tilewright.examples.web.scene.Json;
import io.github.tilewright.examples.web.scene.Scene;
import io.github.tilewright.examples.web.table.Moment;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.examples.web.table.Watcher;
import java.util.Optional;

/** A player or a spectator in one window. The table's lock guards the fields that change. */
final class Visitor implements Watcher {
  private final Table table;
  private final Optional<Seat> seat;
  private final Outbox outbox;
  private final Adviser adviser;
  private Optional<InkwellScreen> screen = Optional.empty();

  /** The id of the last action, which each scene repeats so that the page knows it has landed. */
  private int ack;

  Visitor(Table table, Optional<Seat> seat, Outbox outbox, Adviser adviser) {
    this.table = table;
    this.seat = seat;
    this.outbox = outbox;
    this.adviser = adviser;
  }

  @Override
  public Optional<Seat> seat() {
    return seat;
  }

  @Override
  public void show(Moment moment) {
    if (seat.isPresent() && moment.view() instanceof InkwellView view) {
      screen =
          screen.map(old -> old.showing(view)).or(() -> seat.map(me -> InkwellScreen.of(view, me)));
    }
    outbox.send(Scene.of(moment, seat, screen).put("ack", ack));
  }

  @Override
  public void dismiss(Refusal reason) {
    outbox.dismiss(reason);
  }

  void leave() {
    table.unwatch(this);
  }

  void receive(Request request) {
    switch (request.text("type")) {
      case "ping" -> outbox.send(Json.message("pong"));
      case "advise" -> outbox.send(adviser.advise(table.now(), me()));
      case "review" -> review(table.now(), request.number("step"));
      default -> table.atomically(() -> answer(request));
    }
  }

  private void review(Moment end, int step) {
    if (!end.view().isOver()) {
      throw Refusal.forbidden("not-over", "a game can be stepped through once it is over");
    }
    Moment moment = end.after(step);
    outbox.send(
        Scene.of(moment, seat, Optional.empty())
            .put("type", "review")
            .put("caption", Commentary.lastMove(moment)));
  }

  /** Every action gets one scene: the one that its move shows to all, or else its own. */
  private void answer(Request request) {
    ack = request.has("id") ? request.number("id") : ack;
    int moves = table.now().step().number();
    try {
      table.heardFrom(me());
      act(request, moves);
    } catch (RuntimeException e) {
      outbox.send(Outbox.describe(Faults.asRefusal(e)));
    }
    Moment after = table.now();
    if (after.step().number() == moves) {
      show(after);
    }
  }

  private void act(Request request, int moves) {
    switch (request.text("type")) {
      case "move" -> {
        if (request.has("after") && request.number("after") != moves) {
          throw Refusal.conflict("stale", "the game has moved on");
        }
        table.play(parseMove(request.text("move")));
      }
      case "tap", "key" -> {
        InkwellScreen next =
            Gestures.apply(
                screen.orElseThrow(() -> Refusal.badRequest("taps and keys are for Inkwell")),
                request);
        // A move that is played clears the screen, and one that is refused leaves it as it was.
        next.move().ifPresentOrElse(table::play, () -> screen = Optional.of(next));
      }
      case "resign-absent" -> table.resignAbsent(me(), Seat.of(request.number("seat")));
      default -> throw Refusal.badRequest("there is no such type of message");
    }
  }

  private Move parseMove(String text) {
    try {
      return table.now().view().parseMove(me(), text);
    } catch (NotationException e) {
      throw Refusal.badRequest(e.reason());
    }
  }

  private Seat me() {
    return seat.orElseThrow(() -> Refusal.forbidden("no-seat", "you are only watching this game"));
  }
}
