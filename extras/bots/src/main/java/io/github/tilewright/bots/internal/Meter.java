package io.github.tilewright.bots.internal;

/** What one search has spent. An interrupt counts as the end of its time, and stays set. */
public final class Meter {
  private final Budget budget;
  private final long started = System.nanoTime();
  private long steps;
  private boolean outOfTime;

  Meter(Budget budget) {
    this.budget = budget;
  }

  public static boolean isInterrupted() {
    return Thread.currentThread().isInterrupted();
  }

  /** Takes one step, and says whether the budget covered it. */
  public boolean step() {
    steps++;
    return !isOutOfTime() && !isExhausted();
  }

  /** Reads the clock. Work that is not counted in steps asks this as it goes. */
  public boolean isOutOfTime() {
    outOfTime |= isInterrupted() || elapsed() >= budget.nanos();
    return outOfTime;
  }

  /** Whether a step has been refused, or the time has been seen to run out. */
  public boolean isExhausted() {
    return outOfTime || steps > budget.steps();
  }

  /** How much of the budget is gone, from 0 to 1. */
  public double used() {
    double ofSteps = steps / (budget.steps() + 1.0);
    return isExhausted() ? 1 : Math.min(1, Math.max(ofSteps, timeUsed()));
  }

  /** How much of the time is gone. It goes past 1 in an overrun. */
  public double timeUsed() {
    return elapsed() / (budget.nanos() + 1.0);
  }

  private long elapsed() {
    return System.nanoTime() - started;
  }
}
