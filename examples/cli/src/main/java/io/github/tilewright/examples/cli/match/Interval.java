package io.github.tilewright.examples.cli.match;

import com.google.common.math.Stats;
import org.apache.commons.statistics.distribution.TDistribution;

/** A 95% confidence interval. */
record Interval(double low, double high) {
  private static final double UPPER_TAIL = 0.975;
  private static final double Z = 1.959964;

  /** Wilson's interval, which stays sound when one side wins every game. */
  static Interval ofRate(double rate, int trials) {
    double weight = Z * Z / trials;
    double middle = (rate + weight / 2) / (1 + weight);
    double reach = Math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight);
    return new Interval(Math.max(0, middle - reach), Math.min(1, middle + reach));
  }

  /** Student's interval, for two samples or more. */
  static Interval ofMean(Stats samples) {
    double count = (double) samples.count();
    double t = TDistribution.of(count - 1).inverseCumulativeProbability(UPPER_TAIL);
    double reach = t * samples.sampleStandardDeviation() / Math.sqrt(count);
    return new Interval(samples.mean() - reach, samples.mean() + reach);
  }
}
