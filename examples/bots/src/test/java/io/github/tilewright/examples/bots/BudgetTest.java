package io.github.tilewright.examples.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void coversExactlyItsStepsForEachSearch() {
    Budget budget = Budget.steps(9);
    for (int search = 0; search < 2; search++) {
      Budget.Meter meter = budget.start();
      for (int step = 0; step < 9; step++) {
        assertThat(meter.used()).isCloseTo(step / 10.0, within(1e-9));
        assertThat(meter.step()).isTrue();
      }
      assertThat(meter.isExhausted()).isFalse();
      assertThat(meter.step()).isFalse();
      assertThat(meter.isExhausted()).isTrue();
      assertThat(meter.used()).isEqualTo(1);
    }
  }

  @Test
  void anEmptyBudgetCoversNothing() {
    assertThat(Budget.steps(0).start().step()).isFalse();
    assertThat(Budget.time(Duration.ZERO).start().step()).isFalse();
  }

  @Test
  void takesAnyLengthOfTime() {
    Budget.Meter meter = Budget.time(ChronoUnit.FOREVER.getDuration()).start();
    assertThat(meter.step()).isTrue();
    assertThat(meter.used()).isLessThan(0.01);
  }

  @Test
  void anInterruptEndsItAndStaysSet() {
    Budget.Meter meter = Budget.steps(1000).start();
    Thread.currentThread().interrupt();
    boolean covered = meter.step();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(covered).isFalse();
    assertThat(meter.step()).isFalse();
  }

  @Test
  void cannotBeNegative() {
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.steps(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.time(Duration.ofMillis(-1)));
  }
}
