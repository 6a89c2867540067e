package io.github.tilewright.core.record;

import com.google.common.math.IntMath;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.RulingText;
import org.jspecify.annotations.Nullable;

/** A move as it was written, and those before it. Branches share their past. */
final class Link {
  final @Nullable Link previous;
  final String comments;

  /** The size in UTF-8 of this move, those before it and all their comments. */
  final int bytes;

  /** Null for a ruling, whose text is its whole line. */
  private final @Nullable Seat seat;

  private final String text;

  private Link(@Nullable Link previous, @Nullable Seat seat, String text, String comments) {
    this.previous = previous;
    this.seat = seat;
    this.text = text;
    this.comments = comments;
    int own =
        Heading.bytesOf(comments) + Heading.bytesOf(text) + (seat == null ? "\n" : "1 \n").length();
    this.bytes = IntMath.saturatedAdd(previous == null ? 0 : previous.bytes, own);
  }

  /** A move that is legal in a state. */
  static Link of(@Nullable Link previous, GameState state, Move move, String comments) {
    return move instanceof Ruling
        ? new Link(previous, null, move.toString(), comments)
        : new Link(previous, move.seat(), state.viewFor(move.seat()).formatMove(move), comments);
  }

  /** The same move, after other moves or with other comments. */
  Link with(@Nullable Link otherPrevious, String otherComments) {
    return new Link(otherPrevious, seat, text, otherComments);
  }

  boolean isOneLine() {
    return Document.isOneLine(text);
  }

  Move moveIn(GameState state) {
    if (seat != null) {
      return state.parseMove(seat, text);
    }
    Cursor line = new Cursor(1, text);
    line.next("a keyword");
    return RulingText.read(line);
  }

  String line() {
    return (seat == null ? "" : seat.number() + " ") + text + "\n";
  }
}
