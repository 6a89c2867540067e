package io.github.tilewright.examples.web.server;

import io.github.tilewright.examples.web.table.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides what a client is told of an exception. */
final class Faults {
  private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

  private Faults() {}

  /** An unforeseen fault goes only to the log, since its message could quote a stored game. */
  static Refusal asRefusal(Exception fault) {
    if (fault instanceof Refusal refusal) {
      return refusal;
    }
    LOG.error("A request failed", fault);
    return new Refusal(500, "server-fault", "the server could not do that; its log says why");
  }
}
