package io.github.tilewright.bots.internal.general;

import com.google.common.collect.AbstractIterator;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves to try, in the game's order while there is time for them all. Once time is short, the
 * rest of a list goes longest text first, since a move that lays more tiles tends to score more.
 * Moves that the game generates lazily are never reordered.
 */
final class Candidates extends AbstractIterator<Move> {
  /** The share of the time after which the list is sorted. */
  private static final double HURRY = 0.1;

  private record Measured(Move move, int length) {}

  private final View view;
  private final Meter meter;
  private Iterator<? extends Move> rest;
  private boolean ordered;

  Candidates(View view, Iterable<? extends Move> all, Meter meter) {
    this.view = view;
    this.meter = meter;
    rest = all.iterator();
    ordered = !(all instanceof List);
  }

  @Override
  protected @Nullable Move computeNext() {
    if (!ordered && meter.timeUsed() > HURRY) {
      ordered = true;
      List<Measured> moves = new ArrayList<>();
      rest.forEachRemaining(move -> moves.add(new Measured(move, lengthOf(move))));
      moves.sort(Comparator.comparingInt(Measured::length).reversed());
      rest = moves.stream().map(Measured::move).iterator();
    }
    return rest.hasNext() ? rest.next() : endOfData();
  }

  private int lengthOf(Move move) {
    try {
      return view.formatMove(move).length();
    } catch (IllegalArgumentException illegal) {
      return 0;
    }
  }
}
