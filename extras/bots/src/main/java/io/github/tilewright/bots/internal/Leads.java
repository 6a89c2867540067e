package io.github.tilewright.bots.internal;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;

/** Computes a player's lead, which the bots try to maximise. */
public final class Leads {
  private Leads() {}

  /** A player's score less the best of the others who can still win; alone, just the score. */
  public static int of(View view, Seat seat) {
    int bestRival = Integer.MIN_VALUE;
    for (Seat rival : view.seats()) {
      if (!rival.equals(seat) && !view.hasResigned(rival)) {
        bestRival = Math.max(bestRival, view.score(rival).total());
      }
    }
    return view.score(seat).total() - (bestRival == Integer.MIN_VALUE ? 0 : bestRival);
  }

  /** How much a player's lead has risen from one view to another. */
  public static int gain(View before, View after, Seat seat) {
    return of(after, seat) - of(before, seat);
  }
}
