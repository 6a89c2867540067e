package io.github.tilewright.bots.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void aRepeatableBudgetHasNoTimeLimitUnlessItHasNoOther() {
    assertThat(new Budget(5, 7).repeatable()).isEqualTo(Budget.ofSteps(5));
    Budget time = Budget.ofTime(Duration.ofMillis(7));
    assertThat(time.repeatable()).isEqualTo(time);
  }

  @Test
  void coversExactlyItsStepsForEachSearch() {
    Budget budget = Budget.ofSteps(9);
    for (int search = 0; search < 2; search++) {
      Meter meter = budget.start();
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
    assertThat(Budget.ofSteps(0).start().step()).isFalse();
    assertThat(Budget.ofTime(Duration.ZERO).start().step()).isFalse();
  }

  @Test
  void takesAnyLengthOfTime() {
    Meter meter = Budget.ofTime(ChronoUnit.FOREVER.getDuration()).start();
    assertThat(meter.step()).isTrue();
    assertThat(meter.used()).isLessThan(0.01);
  }

  @Test
  void anInterruptEndsItAndStaysSet() {
    Meter meter = Budget.ofSteps(1000).start();
    Thread.currentThread().interrupt();
    boolean covered = meter.step();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(covered).isFalse();
    assertThat(meter.step()).isFalse();
  }

  @Test
  void cannotBeNegative() {
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.ofSteps(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.ofTime(Duration.ofMillis(-1)));
  }
}
