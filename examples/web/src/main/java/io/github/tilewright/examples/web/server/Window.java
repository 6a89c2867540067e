package io.github.tilewright.examples.web.server;

import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Controls;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the server remembers of one browser window, which may outlast several sockets. Its table's
 * lock guards it.
 */
final class Window {
  private final String id = UUID.randomUUID().toString();
  private final Controls controls;
  private final boolean numbered;
  private int ack;
  private @Nullable Visitor visitor;

  /**
   * A window with nothing prepared.
   *
   * @param numbered whether it numbers its actions 1, 2, 3, so that each is taken once and in order
   */
  Window(Controls controls, boolean numbered) {
    this.controls = controls;
    this.numbered = numbered;
  }

  String id() {
    return id;
  }

  Controls controls() {
    return controls;
  }

  /** The id of the last action, which each scene repeats as an acknowledgement. */
  int ack() {
    return ack;
  }

  /**
   * Counts an action, unless it is a repeat, or follows one that was lost and will be sent again.
   */
  boolean accept(Request action) {
    if (numbered && action.number("id") != ack + 1) {
      return false;
    }
    ack = action.has("id") ? action.number("id") : ack;
    return true;
  }

  /** Hangs up on the window's earlier socket, which may have died without closing. */
  void moveTo(Visitor next) {
    Visitor earlier = visitor;
    visitor = next;
    if (earlier != null) {
      earlier.hangUp();
    }
  }

  /** Lets go of a visitor that has left, so that its table need not stay in memory. */
  void forget(Visitor gone) {
    if (gone.equals(visitor)) {
      visitor = null;
    }
  }
}
