package io.github.tilewright.core;

import io.github.tilewright.scoring.Score;
import java.util.List;
import java.util.Map;

/**
 * One moment of a game: a {@link View}, and the secret order of the bag. A move gives a new state
 * and leaves this one as it was. A state holds no history; a game record does.
 */
public interface GameState extends PlainData {
  /** All that players and spectators may know. */
  View view();

  /**
   * All that one player may know: the {@link #view}, and what only that seat sees. In Inkwell and
   * Take Two there is no such thing, and the two are the same.
   *
   * @throws IllegalArgumentException if the game has no such seat
   */
  default View viewFor(Seat seat) {
    return view();
  }

  /** Judges a move and, if it is legal, plays it. No text in a move makes this throw. */
  Outcome<? extends GameState> attempt(Move move);

  /**
   * Plays a move that should be legal.
   *
   * @throws IllegalMoveException with the reasons, if it is not
   */
  GameState play(Move move);

  /**
   * The whole state as text, which {@link Rules#restore} reads back. <b>It holds the order of the
   * bag</b>, so give it to no player before the end.
   */
  String snapshot();

  /** The rules in force. */
  default Rules rules() {
    return view().rules();
  }

  /** See {@link View#seats}. */
  default List<Seat> seats() {
    return view().seats();
  }

  /** See {@link View#waitingOn}. */
  default List<Seat> waitingOn() {
    return view().waitingOn();
  }

  /** See {@link View#isOver}. */
  default boolean isOver() {
    return view().isOver();
  }

  /** See {@link View#score}. It is the public score, so hidden tiles count only at the end. */
  default Score score(Seat seat) {
    return view().score(seat);
  }

  /** See {@link View#winners}. A {@link Ruling} counts here even if a game overrides that. */
  default List<Seat> winners() {
    return view().winners();
  }

  /** See {@link View#parseMove}. */
  default Move parseMove(Seat seat, String text) {
    return (seats().contains(seat) ? viewFor(seat) : view()).parseMove(seat, text);
  }

  /** The data of the {@link #view}, which holds no secret. */
  @Override
  default Map<String, Object> toData() {
    return view().toData();
  }
}
