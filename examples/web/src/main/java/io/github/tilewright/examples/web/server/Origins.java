package io.github.tilewright.examples.web.server;

import com.google.common.net.InetAddresses;
import io.github.tilewright.examples.web.table.Refusal;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;

/**
 * Refuses requests that another site's page has made.
 *
 * @param name what the server was told to listen on
 * @param trusted its other addresses, or those of a proxy in front of it, such as {@code
 *     https://a.example}
 */
record Origins(String name, List<String> trusted) {
  void check(Context request) {
    String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
    List<String> own = List.of("http://" + host, "https://" + host);
    // Another site can point its own name at this machine, and would then be its own origin.
    if (!isOwn(host.replaceFirst(":\\d+$", "")) && own.stream().noneMatch(trusted::contains)) {
      throw Refusal.forbidden(
          "other-origin",
          "this server answers only to its IP addresses and localhost; to add a name, use --origin");
    }
    String origin = request.header("Origin");
    if (origin != null && !own.contains(origin) && !trusted.contains(origin)) {
      throw Refusal.forbidden("other-origin", "requests from other sites are refused");
    }
  }

  private boolean isOwn(String host) {
    return host.equals("localhost")
        || host.equalsIgnoreCase(name)
        || InetAddresses.isUriInetAddress(host);
  }
}
