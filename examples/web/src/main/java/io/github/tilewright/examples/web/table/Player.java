package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Who has a seat.
 *
 * @param kind {@link #PERSON}, or the level of a bot
 * @param tokenHash empty for a bot, and for a seat that nobody has taken yet
 */
public record Player(Seat seat, String kind, String name, String tokenHash) {
  public static final String PERSON = "person";

  /** Control characters, spaces, lone surrogates and bidirectional overrides. */
  private static final Pattern GAPS =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+");

  /** A bot, or a seat that waits for a person. */
  static Player of(Seat seat, String kind) {
    String name =
        kind.equals(PERSON)
            ? "Player " + seat.number()
            : kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1);
    return new Player(seat, kind, name, "");
  }

  /** The same seat, taken by a person. An empty name keeps the seat's own. */
  Player takenBy(String typedName, String token) {
    String tidy = GAPS.matcher(typedName).replaceAll(" ").strip();
    if (tidy.codePointCount(0, tidy.length()) > Limits.NAME_LENGTH) {
      throw Refusal.badRequest("a name has at most " + Limits.NAME_LENGTH + " characters");
    }
    return new Player(seat, kind, tidy.isEmpty() ? name : tidy, Tokens.hash(token));
  }

  /** The same seat, which its token plays no more. */
  Player reopened() {
    return new Player(seat, kind, name, "");
  }

  /** The same player, told apart from another of the same name. */
  Player numbered() {
    return new Player(seat, kind, name + " " + seat.number(), tokenHash);
  }

  public boolean isBot() {
    return !kind.equals(PERSON);
  }

  /** Whether anybody with the link may take the seat. */
  public boolean isOpen() {
    return !isBot() && tokenHash.isEmpty();
  }
}
