package io.github.tilewright.examples.web.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.examples.web.json.Json;
import io.github.tilewright.examples.web.table.Refusal;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/**
 * Sends to one socket without ever waiting for it. A client that falls too far behind is cut off,
 * and loses nothing by it: it gets the whole scene when it comes back.
 */
final class Outbox {
  private static final int BACKLOG = 64;

  private final Session session;

  Outbox(Session session) {
    this.session = session;
    session.setMaxOutgoingFrames(BACKLOG);
  }

  static ObjectNode describe(Refusal refusal) {
    return Json.message("refused").put("code", refusal.code()).put("message", refusal.getMessage());
  }

  void send(ObjectNode message) {
    session.sendText(message.toString(), Callback.from(() -> {}, fault -> session.disconnect()));
  }

  /** Says why the client should not come back as it is, and hangs up. */
  void dismiss(Refusal reason) {
    send(describe(reason).put("type", "dismissed"));
    session.close(StatusCode.POLICY_VIOLATION, reason.code(), Callback.NOOP);
  }

  void hangUp() {
    session.disconnect();
  }
}
