package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** The lowest-cost bands of one size, up to the width of the beam. */
final class Beam {
  private final PriorityQueue<Band> costliestFirst =
      new PriorityQueue<>((a, b) -> Double.compare(b.cost(), a.cost()));
  private final Set<Long> seen = new HashSet<>();
  private final int width;
  private double cutoff = Double.POSITIVE_INFINITY;

  Beam(int width) {
    this.width = width;
  }

  /** Whether a band of some cost would be kept. */
  boolean wants(double cost) {
    return cost < cutoff;
  }

  /** Keeps a wanted band, unless an earlier one had the same tiles left and open columns. */
  void add(Band band, long hash) {
    if (seen.add(hash)) {
      costliestFirst.add(band);
      if (costliestFirst.size() > width) {
        cutoff = costliestFirst.remove().cost();
      }
    }
  }

  /** Empties the beam, and gives its bands cheapest first. */
  List<Band> drain() {
    List<Band> bands = new ArrayList<>();
    while (!costliestFirst.isEmpty()) {
      bands.add(costliestFirst.remove());
    }
    seen.clear();
    return Lists.reverse(bands);
  }
}
