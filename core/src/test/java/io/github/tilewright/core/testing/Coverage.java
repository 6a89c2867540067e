package io.github.tilewright.core.testing;

import net.jqwik.api.statistics.Statistics;

/** Fails a property that never meets the cases which it is meant to test. */
public final class Coverage {
  private Coverage() {}

  /** Notes one case, which at least one try must meet. */
  public static void sometimes(String what, boolean met) {
    Statistics.label(what)
        .collect(met)
        .coverage(coverage -> coverage.check(true).count(count -> count > 0));
  }
}
