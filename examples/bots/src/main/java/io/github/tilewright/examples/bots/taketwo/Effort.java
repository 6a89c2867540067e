package io.github.tilewright.examples.bots.taketwo;

import io.github.tilewright.examples.bots.Budget;

/** Counts a search's work in units of about one tile tried, and pays for it from a budget. */
final class Effort {
  private static final int UNITS_PER_STEP = 100;

  private final Budget.Meter meter;
  private final long patience;
  private long spent;
  private long paid;

  Effort(Budget budget) {
    this(budget, Long.MAX_VALUE);
  }

  /** An effort that also ends after some units of work. */
  Effort(Budget budget, long patience) {
    this.patience = patience;
    meter = budget.start();
  }

  void spend(int units) {
    spent += units;
    while (paid < spent && meter.step()) {
      paid += UNITS_PER_STEP;
    }
  }

  long spent() {
    return spent;
  }

  /** Whether the budget is used up, or the thread was interrupted. */
  boolean isOver() {
    return meter.isExhausted() || spent >= patience;
  }

  /** Whether it {@link #isOver}, or the work has come to a limit of the caller's own. */
  boolean hasReached(long limit) {
    return spent >= limit || isOver();
  }
}
