package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import java.util.List;
import java.util.Optional;

/** Reads rulings, from the lines of a record or a position and never from a player's move. */
public final class RulingText {
  /** What stands in a record in place of a seat. */
  public static final String KEYWORD = "host";

  private static final List<Ruling> ENDINGS =
      ImmutableList.of(Ruling.stop(), Ruling.draw(), Ruling.abort());

  private RulingText() {}

  /** Reads the rest of a line that begins with the keyword. */
  public static Ruling read(Cursor line) {
    String kind = line.keyword("a ruling", "forfeit", "stop", "draw", "abort");
    return line.finish(
        ending(kind).orElseGet(() -> readForfeit(Seat.of(line.integer("a seat number")), line)));
  }

  /** Reads the reason for a seat's forfeit. */
  public static Ruling readForfeit(Seat seat, Cursor line) {
    String reason = line.next("a reason");
    return line.checked(() -> Ruling.forfeit(seat, reason));
  }

  /** The stop, draw or abort that a word names, in any case. */
  public static Optional<Ruling> ending(String word) {
    return ENDINGS.stream().filter(one -> Ascii.equalsIgnoreCase(one.kind(), word)).findFirst();
  }

  static boolean isKind(String word) {
    return Ascii.equalsIgnoreCase(word, "forfeit") || ending(word).isPresent();
  }
}
