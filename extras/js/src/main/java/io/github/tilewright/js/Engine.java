package io.github.tilewright.js;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSObject;

/** The module that TeaVM writes, which {@code engine.d.ts} describes to TypeScript. */
@JSExportClasses({
  BotCalls.class,
  RecordCalls.class,
  RulesCalls.class,
  ScreenCalls.class,
  ViewCalls.class
})
public final class Engine {
  private Engine() {}

  /** The message of an exception that the library threw; null for an error from JavaScript. */
  @JSExport
  public static @Nullable String messageOf(JSObject error) {
    Throwable thrown = JSExceptions.getJavaException(error);
    // TeaVM wraps a JavaScript error in a bare RuntimeException as it passes through Java.
    return thrown == null || thrown.getClass() == RuntimeException.class
        ? null
        : String.valueOf(thrown.getMessage());
  }
}
