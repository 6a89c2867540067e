package io.github.tilewright.core;

import io.github.tilewright.scoring.Score;
import java.util.List;

/**
 * Points that depend on the whole table, such as five for having the most words. They are a line of
 * the itemised score, so winners, events, hints and bots follow them.
 *
 * <p>A bonus must always give the same answer for a view, and be safe to call from any thread.
 */
@FunctionalInterface
public interface Bonus {
  /**
   * What a player would earn if the game ended now, or an empty list.
   *
   * @param view the game, whose scores and winners leave out every bonus
   */
  List<Score.Item> itemise(View view, Seat seat);

  /**
   * A bonus for one game. The builder of that game takes a lambda as one of these, so that it is
   * given the game's own view.
   *
   * @param <V> the game's view
   */
  @FunctionalInterface
  interface For<V extends View> extends Bonus {
    /** As {@link #itemise}. */
    List<Score.Item> itemiseIn(V view, Seat seat);

    @Override
    @SuppressWarnings("unchecked") // The rules that hold a bonus give it only their own views.
    default List<Score.Item> itemise(View view, Seat seat) {
      return itemiseIn((V) view, seat);
    }
  }
}
