package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Meter;

/**
 * Counts a search's work in units of about one tile tried, and converts that to steps of a budget.
 */
final class WorkMeter {
  private static final int UNITS_PER_STEP = 100;

  private final Meter meter;
  private final long mostUnits;
  private long spent;
  private long paid;
  private boolean exhausted;

  WorkMeter(Budget budget) {
    this(budget, Long.MAX_VALUE);
  }

  /** A meter that also ends after some units of work. */
  WorkMeter(Budget budget, long mostUnits) {
    this.mostUnits = mostUnits;
    meter = budget.start();
  }

  void spend(int units) {
    spent += units;
    while (paid < spent && !exhausted) {
      exhausted = !meter.step();
      paid += UNITS_PER_STEP;
    }
  }

  long spent() {
    return spent;
  }

  /** Whether the budget is used up, or the thread was interrupted. */
  boolean isOver() {
    return exhausted || spent >= mostUnits;
  }

  /** Whether it {@link #isOver}, or the work has come to a limit of the caller's own. */
  boolean hasReached(long limit) {
    return spent >= limit || isOver();
  }
}
