package io.github.tilewright.examples.web.server;

import io.github.tilewright.examples.web.table.Refusal;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Refuses requests that another site's page has made.
 *
 * @param loopback whether the server listens on this machine alone
 * @param trusted the public addresses of a proxy in front of it, such as {@code https://a.example}
 */
record Origins(boolean loopback, List<String> trusted) {
  private static final Pattern LOOPBACK =
      Pattern.compile("(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

  void check(Context request) {
    String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
    List<String> own = List.of("http://" + host, "https://" + host);
    // Another site can point its own name at this machine, and would then be its own origin.
    if (loopback
        && !LOOPBACK.matcher(host).matches()
        && own.stream().noneMatch(trusted::contains)) {
      throw Refusal.forbidden(
          "other-origin", "this server answers only to localhost; to add a name, use --origin");
    }
    String origin = request.header("Origin");
    if (origin != null && !own.contains(origin) && !trusted.contains(origin)) {
      throw Refusal.forbidden("other-origin", "requests from other sites are refused");
    }
  }
}
