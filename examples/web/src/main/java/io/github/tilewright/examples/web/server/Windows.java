package io.github.tilewright.examples.web.server;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.github.tilewright.core.Seat;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Controls;
import java.time.Duration;
import java.util.Optional;

/** The windows that may come back after a dropped connection. */
final class Windows {
  private record Key(String table, Optional<Seat> seat, String window) {}

  private static final int MOST = 10_000;

  private final Cache<Key, Window> known =
      CacheBuilder.newBuilder().maximumSize(MOST).expireAfterAccess(Duration.ofDays(1)).build();

  /** The window that a hello names, or else a new one, which is kept if it has a window field. */
  Window find(String table, Optional<Seat> seat, Request hello, Controls fresh) {
    if (!hello.has("window")) {
      return new Window(fresh, false);
    }
    Window window = known.getIfPresent(new Key(table, seat, hello.text("window")));
    if (window == null) {
      window = new Window(fresh, true);
      known.put(new Key(table, seat, window.id()), window);
    }
    return window;
  }
}
