package io.github.tilewright.examples.web.server;

import com.google.common.cache.CacheBuilder;
import io.github.tilewright.examples.web.table.Refusal;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Map;

/** How often each address may do one thing. */
final class AddressLimit {
  private final int perMinute;
  private final String what;
  private final Map<String, Allowance> allowances =
      CacheBuilder.newBuilder()
          .expireAfterAccess(Duration.ofMinutes(1))
          .<String, Allowance>build()
          .asMap();

  AddressLimit(int perMinute, String what) {
    this.perMinute = perMinute;
    this.what = what;
  }

  void check(Context request) {
    if (!allowances.computeIfAbsent(request.ip(), ip -> Allowance.perMinute(perMinute)).spend()) {
      throw Refusal.tooFast(perMinute + " " + what + " in a minute");
    }
  }
}
