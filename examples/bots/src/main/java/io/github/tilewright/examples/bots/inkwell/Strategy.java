package io.github.tilewright.examples.bots.inkwell;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/** A way to pick one of the plays in a position. */
@FunctionalInterface
interface Strategy {
  /** One of the plays, of which there is at least one. */
  Play pick(Position position, List<Play> plays, Random random);

  /** The play that a measure puts highest, with ties drawn by lot. An interrupt cuts it short. */
  static Play best(List<Play> plays, ToIntFunction<Play> measure, Random random) {
    List<Play> best = new ArrayList<>();
    int highest = Integer.MIN_VALUE;
    for (Play play : plays) {
      int value = measure.applyAsInt(play);
      if (value > highest) {
        highest = value;
        best.clear();
      }
      if (value == highest) {
        best.add(play);
      }
      if (Thread.currentThread().isInterrupted()) {
        break;
      }
    }
    return any(best, random);
  }

  static Play any(List<Play> plays, Random random) {
    return plays.get(random.nextInt(plays.size()));
  }
}
