package io.github.tilewright.js.standins;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** The files that a JVM would find in the jars. Here {@code files.ts} holds them. */
final class Resources {
  private static final String PACKED = ".packed";

  private Resources() {}

  /**
   * A file, or null if there is none.
   *
   * @throws IllegalArgumentException if a list was not fetched; bots take it as not installed
   */
  static @Nullable InputStream open(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    Int8Array bytes = Platform.findFile(name);
    checkArgument(
        bytes != null || !name.endsWith(PACKED),
        "the list %s was not fetched, since load was given other words",
        name.replace(PACKED, ""));
    return bytes == null ? null : new ByteArrayInputStream(bytes.copyToJavaArray());
  }
}
