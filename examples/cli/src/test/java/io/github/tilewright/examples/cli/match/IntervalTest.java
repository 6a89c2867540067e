package io.github.tilewright.examples.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Stats;
import org.junit.jupiter.api.Test;

class IntervalTest {
  @Test
  void aRateHasWilsonsInterval() {
    Interval interval = Interval.ofRate(0.75, 200);

    assertThat(interval.low()).isCloseTo(0.6857, within(1e-4));
    assertThat(interval.high()).isCloseTo(0.8049, within(1e-4));
    assertThat(Interval.ofRate(1, 10).low()).isCloseTo(0.7225, within(1e-4));
  }

  @Test
  void aMeanHasStudentsInterval() {
    Interval interval = Interval.ofMean(Stats.of(1, 2, 3, 4, 5));

    assertThat(interval.low()).isCloseTo(1.0368, within(1e-4));
    assertThat(interval.high()).isCloseTo(4.9632, within(1e-4));
  }
}
