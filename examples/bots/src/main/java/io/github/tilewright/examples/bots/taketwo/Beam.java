package io.github.tilewright.examples.bots.taketwo;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** The cheapest few of the bands that have some number of tiles. */
final class Beam {
  private final PriorityQueue<Band> dearestFirst =
      new PriorityQueue<>((a, b) -> Double.compare(b.cost(), a.cost()));
  private final Set<Long> seen = new HashSet<>();
  private final int width;
  private double bar = Double.POSITIVE_INFINITY;

  Beam(int width) {
    this.width = width;
  }

  /** Whether a band of some cost would be kept. */
  boolean wants(double cost) {
    return cost < bar;
  }

  /** Keeps a wanted band, unless one with the same future, as told by a hash, came before. */
  void add(Band band, long future) {
    if (seen.add(future)) {
      dearestFirst.add(band);
      if (dearestFirst.size() > width) {
        bar = dearestFirst.remove().cost();
      }
    }
  }

  /** Empties the beam, and gives its bands cheapest first. */
  List<Band> drain() {
    List<Band> bands = new ArrayList<>();
    while (!dearestFirst.isEmpty()) {
      bands.add(dearestFirst.remove());
    }
    seen.clear();
    return Lists.reverse(bands);
  }
}
