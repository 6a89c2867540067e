package io.github.tilewright.examples.bots;

import java.time.Duration;

/**
 * How long a search may go on: in steps, for repeatable results, or in time.
 *
 * @deprecated Use {@link io.github.tilewright.bots.BotOptions}.
 */
@Deprecated
public final class Budget {
  private final io.github.tilewright.bots.internal.Budget limits;

  private Budget(io.github.tilewright.bots.internal.Budget limits) {
    this.limits = limits;
  }

  /** A number of steps, each a few microseconds of work. With one seed it gives one result. */
  public static Budget steps(long steps) {
    return new Budget(io.github.tilewright.bots.internal.Budget.ofSteps(steps));
  }

  /** A span of time. */
  public static Budget time(Duration time) {
    return new Budget(io.github.tilewright.bots.internal.Budget.ofTime(time));
  }

  /** For the other classes of this module; not API. */
  public io.github.tilewright.bots.internal.Budget limits() {
    return limits;
  }

  /** Starts to spend this budget on one search. */
  public Meter start() {
    return new Meter();
  }

  /** What one search has spent. An interrupt uses the budget up, and stays set for the caller. */
  public final class Meter {
    private final io.github.tilewright.bots.internal.Meter meter = limits.start();

    private Meter() {}

    /** Takes one step, and says whether the budget covered it. */
    public boolean step() {
      return meter.step();
    }

    /** Whether a step has been refused. */
    public boolean isExhausted() {
      return meter.isExhausted();
    }

    /** How much of the budget is gone, from 0 to 1. */
    public double used() {
      return meter.used();
    }
  }
}
