package io.github.tilewright.js;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.screen.InkwellScreen;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Passes taps and keys to an {@link InkwellScreen}. */
public final class ScreenCalls {
  private ScreenCalls() {}

  /** A player's screen with nothing chosen. */
  @JSExport
  public static InkwellScreen of(View view, int seat) {
    return InkwellScreen.of(inkwell(view), Seat.of(seat));
  }

  /** The screen once the game has moved on. */
  @JSExport
  public static InkwellScreen showing(InkwellScreen screen, View view) {
    return screen.showing(inkwell(view));
  }

  private static InkwellView inkwell(View view) {
    checkArgument(view instanceof InkwellView, "%s has no screen", view.rules().game());
    return (InkwellView) view;
  }

  /** The screen after a tap or a key. */
  @JSExport
  public static InkwellScreen after(InkwellScreen screen, String input, int index) {
    return switch (input) {
      case "tapInkwell" -> screen.tapInkwell(index);
      case "tapWord" -> screen.tapWord(index);
      case "tapLetter" -> screen.tapLetter(index);
      case "tapLine" -> screen.tapLine(index);
      case "backspace" -> screen.backspace();
      case "clear" -> screen.clear();
      case "confirm" -> screen.confirm();
      default -> throw new IllegalArgumentException("a screen has no input " + input);
    };
  }

  /** The screen after some letter keys. */
  @JSExport
  public static InkwellScreen spell(InkwellScreen screen, String keys) {
    return screen.spell(keys);
  }

  /** What to draw. */
  @JSExport
  public static JSObject data(InkwellScreen screen, @Nullable Wording wording) {
    return Data.of(screen, wording);
  }
}
