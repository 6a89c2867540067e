package io.github.tilewright.core;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.scoring.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * All that players and spectators may know of a game. Nothing in it depends on the order of the bag
 * or on face-down tiles, so it is safe to hand to a bot or a client, and it is all that they need.
 */
public interface View {
  /** The rules in force. */
  Rules rules();

  /** Every seat, in order. */
  List<Seat> seats();

  /** Whether a player has given up. */
  boolean hasResigned(Seat seat);

  /** The players who have something to do, in seat order; nobody once the game is over. */
  List<Seat> waitingOn();

  /** Whether the game has ended. */
  boolean isOver();

  /** How many tiles are still to be drawn. */
  int bagSize();

  /**
   * What the game would pay a player if it ended now.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  Score score(Seat seat);

  /** Once the game is over, those with the highest score who have not resigned; before, nobody. */
  default List<Seat> winners() {
    TreeMap<Integer, List<Seat>> byScore = new TreeMap<>();
    for (Seat seat : seats()) {
      if (isOver() && !hasResigned(seat)) {
        byScore.computeIfAbsent(score(seat).total(), total -> new ArrayList<>()).add(seat);
      }
    }
    return byScore.isEmpty()
        ? ImmutableList.of()
        : ImmutableList.copyOf(byScore.lastEntry().getValue());
  }

  /** Every reason to refuse a move, exactly as the game itself would give them; none if legal. */
  List<Violation> check(Move move);

  /**
   * Reads a move as records write it, without the seat: {@code steal RATE WATER}. It need not be
   * legal.
   *
   * <p>Inkwell has {@code take E}, {@code write RATE}, {@code steal RATE WATER} and {@code pass}.
   * Take Two has {@code ready}, {@code lay 0,0 CAT/..O}, {@code call}, {@code stuck} and {@code
   * keep 0,0}. Both have {@code resign}.
   *
   * @throws NotationException if the text is not a move of this game
   */
  Move parseMove(Seat seat, String text);

  /**
   * Writes a move, without its seat, as {@link #parseMove} reads it in this same position.
   *
   * @throws IllegalArgumentException if the move has no such text, as when it is not made of
   *     letters
   */
  String formatMove(Move move);

  /**
   * A game that looks just like this view, with a guess at the order of the unseen tiles.
   *
   * @throws IllegalArgumentException if the shuffle gives other tiles than the unseen ones
   */
  GameState guess(Shuffle shuffle);

  /** The view as text for the wire, which {@link Rules#parseView} reads back. */
  String toText();
}
