package io.github.tilewright.core.testing;

import java.util.Collection;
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

  /** Notes the cases of one kind that a try has met. Every one expected must be met by some try. */
  public static void eachOf(String what, Collection<String> met, String... expected) {
    for (String one : expected) {
      sometimes(what + " " + one, met.contains(one));
    }
  }
}
