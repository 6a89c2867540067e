package io.github.tilewright.js.standins;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.typedarrays.Int8Array;

/** What the stand-ins ask of JavaScript. */
final class Platform {
  private Platform() {}

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  static native String normalize(String text, String form);

  @JSBody(params = "message", script = "console.warn(message);")
  static native void warn(String message);

  @JSBody(
      params = "name",
      imports = @JSBodyImport(alias = "files", fromModule = "./files.js"),
      script = "return files.find(name);")
  static native @Nullable Int8Array findFile(String name);
}
