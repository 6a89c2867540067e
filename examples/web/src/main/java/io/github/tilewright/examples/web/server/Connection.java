package io.github.tilewright.examples.web.server;

import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.web.games.Adapters;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Controls;
import io.github.tilewright.examples.web.scene.GameAdapter;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.examples.web.table.Table;
import io.github.tilewright.examples.web.table.Tables;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One socket. Its first message says who is there, and the rest go to their {@link Visitor}. */
final class Connection {
  private final Tables tables;
  private final Windows windows;
  private final String tableId;
  private final Outbox outbox;
  private final Allowance allowance;
  private volatile @Nullable Visitor visitor;
  private volatile boolean closed;

  Connection(Tables tables, Windows windows, String tableId, Outbox outbox) {
    this.tables = tables;
    this.windows = windows;
    this.tableId = tableId;
    this.outbox = outbox;
    int rate = tables.limits().messagesPerSecond();
    this.allowance = new Allowance(rate, 2 * rate);
  }

  void receive(String text) {
    Visitor known = visitor;
    try {
      if (!allowance.spend()) {
        int rate = tables.limits().messagesPerSecond();
        throw Refusal.tooFast(rate + " messages a second");
      }
      if (known == null) {
        greet(Request.parse(text));
      } else {
        known.receive(Request.parse(text));
      }
    } catch (RuntimeException e) {
      if (known == null) {
        outbox.dismiss(Faults.asRefusal(e));
      } else {
        outbox.send(Outbox.describe(Faults.asRefusal(e)));
      }
    }
  }

  /** The token comes in a message, since an address would leave it in logs. */
  private void greet(Request hello) {
    if (!hello.text("type").equals("hello")) {
      throw Refusal.badRequest("the first message must be hello");
    }
    Table table = tables.find(tableId);
    Optional<Seat> seat =
        hello.has("token") ? Optional.of(table.seatOf(hello.text("token"))) : Optional.empty();
    GameAdapter game = Adapters.of(table.now().view().rules());
    Window window =
        windows.find(tableId, seat, hello, seat.map(game::controls).orElse(Controls.NONE));
    if (hello.has("window")) {
      outbox.send(Json.message("welcome").put("window", window.id()));
    }
    Visitor newcomer = new Visitor(tables, table, seat, outbox, window);
    newcomer.arrive();
    visitor = newcomer;
    if (closed) {
      newcomer.leave();
    }
  }

  void close() {
    closed = true;
    Visitor known = visitor;
    if (known != null) {
      known.leave();
    }
  }
}
