package io.github.tilewright.examples.web.games.inkwell;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.examples.web.json.Request;
import io.github.tilewright.examples.web.scene.Controls;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands a browser's taps and keys to the library's model of the screen. */
final class InkwellControls implements Controls {
  private final Seat seat;
  private @Nullable InkwellScreen screen;

  InkwellControls(Seat seat) {
    this.seat = seat;
  }

  @Override
  public void draw(ObjectNode scene, View view) {
    InkwellView inkwell = (InkwellView) view;
    screen = screen == null ? InkwellScreen.of(inkwell, seat) : screen.showing(inkwell);
    scene.set("screen", InkwellScene.screen(screen));
  }

  @Override
  public Optional<Move> apply(Request gesture) {
    InkwellScreen before = Objects.requireNonNull(screen, "a window is drawn before it is used");
    InkwellScreen next =
        gesture.text("type").equals("tap")
            ? tap(before, gesture)
            : press(before, gesture.text("key"));
    if (next.move().isEmpty()) {
      screen = next;
    }
    return next.move().map(Move.class::cast);
  }

  private static InkwellScreen tap(InkwellScreen screen, Request tap) {
    int index = tap.number("index");
    InkwellView view = screen.view();
    return switch (tap.text("on")) {
      case "inkwell" -> {
        checkSeen(tap, view.inkwell(), place -> place.map(Letter::text).orElse(""));
        yield screen.tapInkwell(index);
      }
      case "word" -> {
        checkSeen(tap, view.page(), PageWord::toString);
        yield screen.tapWord(index);
      }
      case "letter" -> screen.tapLetter(index);
      case "line" -> screen.tapLine(index);
      default -> throw Refusal.badRequest("a tap is on the inkwell, a word, a letter or the line");
    };
  }

  /** A tap may say what the player saw, since a rival can change that while it is on its way. */
  private static <T> void checkSeen(Request tap, List<T> things, Function<T, String> text) {
    int index = tap.number("index");
    boolean there = index >= 0 && index < things.size();
    if (there && tap.has("seen") && !tap.text("seen").equals(text.apply(things.get(index)))) {
      throw Refusal.conflict("stale", tap.text("seen") + " is no longer there");
    }
  }

  private static InkwellScreen press(InkwellScreen screen, String key) {
    return switch (key) {
      case "Enter" -> screen.confirm();
      case "Backspace" -> screen.backspace();
      case "Escape" -> screen.clear();
      default -> screen.spell(key);
    };
  }
}
