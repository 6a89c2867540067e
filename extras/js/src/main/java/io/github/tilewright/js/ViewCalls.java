package io.github.tilewright.js;

import com.google.common.collect.Lists;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.scoring.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Asks a view. A move comes from JavaScript as its text or as its data. */
public final class ViewCalls {
  private ViewCalls() {}

  /** Reads a view's text, under the rules that it names. */
  @JSExport
  public static View parse(String text, @Nullable Words words) {
    return RecordCalls.reader(words).rulesOf(text).parseView(text);
  }

  /** The view's text. */
  @JSExport
  public static String text(View view) {
    return view.toText();
  }

  /** The view's data. */
  @JSExport
  public static JSObject data(View view, @Nullable Wording wording) {
    return Data.of(view, wording);
  }

  /** The data of the view's rules. */
  @JSExport
  public static JSObject rules(View view) {
    return Data.of(view.rules(), null);
  }

  /** The data of each legal move. */
  @JSExport
  public static JSObject moves(View view, int seat) {
    return Data.toJs(Lists.transform(view.movesFor(Seat.of(seat)), view::toData));
  }

  /** The reasons to refuse a move, or why it cannot be read. */
  @JSExport
  public static JSObject check(View view, int seat, JSObject move, @Nullable Wording wording) {
    try {
      return Data.ofAll(view.check(read(view, seat, move)), wording);
    } catch (NotationException unreadable) {
      return Data.ofAll(List.of(unreadable), wording);
    }
  }

  /** What {@link #check} finds, as one sentence. */
  @JSExport
  public static String explain(View view, int seat, JSObject move, Wording wording) {
    try {
      return wording.explain(view.check(read(view, seat, move)));
    } catch (NotationException unreadable) {
      return wording.describe(unreadable);
    }
  }

  /** A player's score. */
  @JSExport
  public static JSObject score(View view, int seat, @Nullable Wording wording) {
    Score score = view.score(Seat.of(seat));
    return Data.of(score::toData, wording);
  }

  /** The mover's score after a legal move. The bag's order is a guess. */
  @JSExport
  public static JSObject scoreAfter(View view, int seat, JSObject move, @Nullable Wording wording) {
    GameState next = view.guess(tiles -> tiles).play(read(view, seat, move));
    return score(next.view(), seat, wording);
  }

  @SuppressWarnings("unchecked") // JavaScript's values have no type arguments to check.
  static Move read(View view, int seat, JSObject move) {
    return JSObjects.typeOf(move).equals("string")
        ? view.parseMove(Seat.of(seat), ((JSString) move).stringValue())
        : view.moveFromData(Seat.of(seat), Data.toMap((JSMapLike<JSObject>) move));
  }
}
