package io.github.tilewright.testkit;

import java.util.function.Consumer;
import net.jqwik.api.statistics.Statistics;

/** Fails a property that never meets the cases which it is meant to test. */
final class Coverage {
  private Coverage() {}

  /**
   * Notes one case, which at least one try must meet. A call that is never reached demands nothing,
   * so a property needs one outside its loops and conditions.
   */
  static void sometimes(String what, boolean met) {
    Consumer<Integer> atLeastOnce =
        count -> Expect.that(count > 0, "No try met the case: %s.", what);
    Statistics.label(what).collect(met).coverage(tries -> tries.check(true).count(atLeastOnce));
  }
}
