package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Finds an event that names tiles which left a rack face down. {@link Secrecy} cannot, since it
 * makes the same move in both its games, and the move names those tiles. Here the game is the same
 * and the move is another, which leaves the table looking the same.
 */
final class Exchanges {
  private Exchanges() {}

  /** Compares a legal move with others of the same player, if it put tiles out of sight. */
  static void check(Attempt<?> attempt, Supplier<List<? extends Move>> others) {
    Seat seat = attempt.move().seat();
    GameState before = attempt.before();
    List<Tile> given = givenUp(before, attempt.after(), seat);
    for (Move move : given.isEmpty() ? List.<Move>of() : others.get()) {
      Outcome<? extends GameState> other = before.attempt(move);
      if (other.isAccepted() && other.state().view().equals(attempt.after().view())) {
        for (Tile tile : Tiles.minus(given, givenUp(before, other.state(), seat))) {
          Expect.that(
              mentions(attempt.outcome(), tile) <= mentions(other, tile),
              "Events are for everybody, but %s name the %s that left a rack face down. If the rules"
                  + " mean a move to show it, override reveals in this suite. They come from %s",
              attempt.outcome().toData().getOrDefault("events", List.of()),
              tile,
              attempt);
        }
      }
    }
  }

  /** The tiles that left a seat's rack and did not come into a spectator's sight. */
  private static List<Tile> givenUp(GameState before, GameState after, Seat seat) {
    List<Tile> left = Tiles.minus(Tiles.hidden(before, seat), Tiles.hidden(after, seat));
    return left.isEmpty()
        ? left
        : Tiles.minus(left, Tiles.minus(Tiles.inSight(after.view()), Tiles.inSight(before.view())));
  }

  private static long mentions(Outcome<?> outcome, Tile tile) {
    Pattern face = Pattern.compile(Pattern.quote(tile.letter().map(Letter::text).orElse("?")));
    return outcome.events().stream()
        .flatMap(event -> face.matcher(event.describe() + event.toData()).results())
        .count();
  }
}
