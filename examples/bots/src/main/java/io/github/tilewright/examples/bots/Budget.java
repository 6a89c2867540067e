package io.github.tilewright.examples.bots;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** How long a search may go on: in steps, for repeatable results, or in time. */
public final class Budget {
  private static final long UNLIMITED = Long.MAX_VALUE;

  private final long steps;
  private final long nanos;

  private Budget(long steps, long nanos) {
    checkArgument(steps >= 0 && nanos >= 0, "a budget cannot be negative");
    this.steps = steps;
    this.nanos = nanos;
  }

  /** A number of steps, each a few microseconds of work. With one seed it gives one result. */
  public static Budget steps(long steps) {
    return new Budget(steps, UNLIMITED);
  }

  /** A span of time. */
  public static Budget time(Duration time) {
    return new Budget(UNLIMITED, TimeUnit.NANOSECONDS.convert(time));
  }

  /** Starts to spend this budget on one search. */
  public Meter start() {
    return new Meter();
  }

  /** What one search has spent. An interrupt uses the budget up, and stays set for the caller. */
  public final class Meter {
    private static final int STEPS_BETWEEN_LOOKS = 4;

    private final long started = System.nanoTime();
    private long spent;
    private boolean exhausted;

    private Meter() {}

    /** Takes one step, and says whether the budget covered it. */
    public boolean step() {
      if (spent % STEPS_BETWEEN_LOOKS == 0) {
        exhausted |= Thread.currentThread().isInterrupted() || System.nanoTime() - started >= nanos;
      }
      exhausted |= spent++ >= steps;
      return !exhausted;
    }

    /** Whether a step has been refused. */
    public boolean isExhausted() {
      return exhausted;
    }

    /** How much of the budget is gone, from 0 to 1. */
    public double used() {
      double share =
          steps == UNLIMITED
              ? (System.nanoTime() - started) / (nanos + 1.0)
              : spent / (steps + 1.0);
      return exhausted ? 1 : Math.min(1, share);
    }
  }
}
