package io.github.tilewright.examples.web.server;

import com.google.common.net.InetAddresses;
import io.github.tilewright.examples.web.table.Refusal;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Refuses requests that another site's page has made. */
final class Origins {
  private static final Pattern USUAL_PORT = Pattern.compile("(http://.*):80|(https://.*):443");

  private final String name;
  private final List<String> trusted;

  /**
   * The guard of one server.
   *
   * @param name what the server was told to listen on
   * @param trusted its other addresses, or those of a proxy in front of it, such as {@code
   *     https://a.example}
   */
  Origins(String name, List<String> trusted) {
    this.name = name;
    this.trusted = trusted.stream().map(Origins::asBrowsersWriteIt).toList();
  }

  private static String asBrowsersWriteIt(String origin) {
    String lower = origin.toLowerCase(Locale.ROOT);
    return USUAL_PORT.matcher(lower).matches() ? lower.substring(0, lower.lastIndexOf(':')) : lower;
  }

  void check(Context request) {
    String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
    List<String> own =
        List.of(asBrowsersWriteIt("http://" + host), asBrowsersWriteIt("https://" + host));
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
