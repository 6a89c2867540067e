package io.github.tilewright.examples.web.server;

import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.examples.web.table.Refusal;

/** Hands a browser's taps and keys to the library's model of the screen. */
final class Gestures {
  private Gestures() {}

  static InkwellScreen apply(InkwellScreen screen, Request gesture) {
    return gesture.text("type").equals("tap")
        ? tap(screen, gesture.text("on"), gesture.number("index"))
        : press(screen, gesture.text("key"));
  }

  private static InkwellScreen tap(InkwellScreen screen, String target, int index) {
    return switch (target) {
      case "inkwell" -> screen.tapInkwell(index);
      case "word" -> screen.tapWord(index);
      case "letter" -> screen.tapLetter(index);
      case "line" -> screen.tapLine(index);
      default -> throw Refusal.badRequest("a tap is on the inkwell, a word, a letter or the line");
    };
  }

  private static InkwellScreen press(InkwellScreen screen, String key) {
    return switch (key) {
      case "Enter" -> screen.confirm();
      case "Backspace" -> screen.backspace();
      case "Escape" -> screen.clear();
      default -> screen.type(key);
    };
  }
}
