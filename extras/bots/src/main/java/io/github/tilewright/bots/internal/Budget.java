package io.github.tilewright.bots.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import java.time.Duration;

/** How long one search may go on. It ends at whichever limit it reaches first. */
public record Budget(long steps, long nanos) {
  private static final long UNLIMITED = Long.MAX_VALUE;

  public Budget {
    checkArgument(steps >= 0 && nanos >= 0, "a budget cannot be negative");
  }

  public static Budget ofSteps(long steps) {
    return new Budget(steps, UNLIMITED);
  }

  public static Budget ofTime(Duration time) {
    long wholeSeconds = LongMath.saturatedMultiply(time.getSeconds(), 1_000_000_000);
    return new Budget(UNLIMITED, LongMath.saturatedAdd(wholeSeconds, time.getNano()));
  }

  /** What one move may spend of the time on its player's clock, so that the rest lasts the game. */
  public static Budget ofClock(Duration timeLeft) {
    checkArgument(!timeLeft.isNegative(), "the time left cannot be negative: %s", timeLeft);
    return ofTime(timeLeft).dividedBy(20);
  }

  /** The lower of each limit. */
  public Budget within(Budget other) {
    return new Budget(Math.min(steps, other.steps), Math.min(nanos, other.nanos));
  }

  /** The steps alone, so that a search is repeatable; or the time, if that is the only limit. */
  public Budget repeatable() {
    return steps == UNLIMITED ? this : ofSteps(steps);
  }

  public Budget dividedBy(int parts) {
    return new Budget(steps / parts, nanos / parts);
  }

  public Meter start() {
    return new Meter(this);
  }
}
