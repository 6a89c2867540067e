package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Violation;
import java.util.List;

/** A request that will not be met, with a code for programs and a message for the player. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;
  private final String code;

  public Refusal(int status, String code, String message) {
    super(message, null, false, false);
    this.status = status;
    this.code = code;
  }

  public static Refusal badRequest(String message) {
    return new Refusal(400, "bad-request", message);
  }

  /** Lists what could have been asked for: "the games are a, b and c". */
  public static Refusal notAmong(String things, List<String> names) {
    int last = names.size() - 1;
    String most = String.join(", ", names.subList(0, last));
    return badRequest("the " + things + " are " + most + " and " + names.get(last));
  }

  public static Refusal forbidden(String code, String message) {
    return new Refusal(403, code, message);
  }

  public static Refusal conflict(String code, String message) {
    return new Refusal(409, code, message);
  }

  static Refusal of(List<Violation> reasons) {
    return conflict(reasons.get(0).code(), Violation.explain(reasons));
  }

  public static Refusal tooFast(String limit) {
    return new Refusal(429, "too-fast", "the limit is " + limit);
  }

  static Refusal badToken() {
    return forbidden("bad-token", "that is no seat of this game, or the seat has been reopened");
  }

  public static Refusal noSuchTable() {
    return new Refusal(404, "no-such-table", "there is no game at this address");
  }

  /** The HTTP status that suits it. */
  public int status() {
    return status;
  }

  public String code() {
    return code;
  }
}
