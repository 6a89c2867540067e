package io.github.tilewright.bots.internal.inkwell;

import java.util.List;
import java.util.Random;

/** A way to pick one of the plays in a position. */
@FunctionalInterface
interface Strategy {
  /** One of the plays, of which there is at least one. */
  Play pick(Plays plays, Random random);

  static Play any(List<Play> plays, Random random) {
    return plays.get(random.nextInt(plays.size()));
  }
}
