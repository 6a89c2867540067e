package io.github.tilewright.bots.internal;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;

/** What every bot plays for. */
public final class Leads {
  private Leads() {}

  /** A player's score less the best of the others who can still win; alone, just the score. */
  public static int of(View view, Seat seat) {
    int bestRival =
        view.seats().stream()
            .filter(rival -> !rival.equals(seat) && !view.hasResigned(rival))
            .mapToInt(rival -> view.score(rival).total())
            .max()
            .orElse(0);
    return view.score(seat).total() - bestRival;
  }
}
