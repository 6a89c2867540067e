package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.ImmutableList;
import com.google.common.math.Quantiles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a job cost in each round, in order. It prints as the median. */
record Figure(Unit unit, List<Double> samples) {
  enum Unit {
    NANOSECONDS(" ns", " µs", " ms", " s"),
    BYTES(" bytes", " KB", " MB", " GB"),
    TIMES("×");

    private final ImmutableList<String> steps;

    Unit(String... steps) {
      this.steps = ImmutableList.copyOf(steps);
    }

    /** Three significant digits, in the largest step of a thousand that fits. */
    String format(double value) {
      BigDecimal rounded = rounded(value);
      int step = 0;
      for (; step < steps.size() - 1 && rounded.doubleValue() >= 1000; step++) {
        rounded = rounded.scaleByPowerOfTen(-3);
      }
      return rounded.stripTrailingZeros().toPlainString() + steps.get(step);
    }
  }

  static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }

  static Figure bytes(long bytes) {
    return new Figure(Unit.BYTES, List.of((double) bytes));
  }

  Figure followedBy(Figure later) {
    return new Figure(unit, Stream.concat(samples.stream(), later.samples.stream()).toList());
  }

  double median() {
    return Quantiles.median().compute(samples);
  }

  /** Divides round by round, so that a slow spell that hit both figures cancels out. */
  Figure over(Figure other) {
    return new Figure(
        Unit.TIMES,
        IntStream.range(0, samples.size())
            .mapToObj(round -> samples.get(round) / other.samples.get(round))
            .toList());
  }

  /** The median, and half the width of the range that holds the middle half of the rounds. */
  String withSpread() {
    double width =
        Quantiles.quartiles().index(3).compute(samples)
            - Quantiles.quartiles().index(1).compute(samples);
    return samples.size() == 1
        ? toString()
        : this + " ± " + Math.round(50 * width / median()) + "%";
  }

  @Override
  public String toString() {
    return unit.format(median());
  }
}
