package io.github.tilewright.examples.web.server;

/** A token bucket: a steady rate, and a burst saved up. Guava's limiter cannot start full. */
final class Allowance {
  private final double perNano;
  private final int burst;
  private double left;
  private long counted = System.nanoTime();

  Allowance(double perSecond, int burst) {
    this.perNano = perSecond / 1e9;
    this.burst = burst;
    this.left = burst;
  }

  /** So many a minute, which may all come at once. */
  static Allowance perMinute(int count) {
    return new Allowance(count / 60.0, count);
  }

  /** Takes a token, and says whether there was one. */
  synchronized boolean spend() {
    long now = System.nanoTime();
    left = Math.min(burst, left + (now - counted) * perNano);
    counted = now;
    if (left < 1) {
      return false;
    }
    left--;
    return true;
  }
}
