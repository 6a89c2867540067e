package io.github.tilewright.examples.bots.taketwo;

import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.Locale;

/** How a bot plays; see {@link TakeTwoBots#named}. */
enum Style {
  BEGINNER,
  GREEDY,
  LOOKAHEAD,
  EXPERT;

  /** Whether to spend the rest of the budget on the score, once the tiles are fitted. */
  boolean playsForScore(TakeTwoView view) {
    boolean lastDraw = view.bagSize() <= view.seats().size() * view.rules().drawSize();
    return this == EXPERT || (this == LOOKAHEAD && lastDraw);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
