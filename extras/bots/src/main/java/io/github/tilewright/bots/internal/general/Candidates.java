package io.github.tilewright.bots.internal.general;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The moves to try, in the game's order while there is time for them all. Once time is short, the
 * rest of a list goes longest first, since a move that lays more tiles tends to score more. Moves
 * that the game generates lazily are never reordered.
 */
final class Candidates extends AbstractIterator<Move> {
  /** The share of the time after which the list is sorted. */
  private static final double HURRY = 0.1;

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
      Map<Integer, List<Move>> byLength = new TreeMap<>(Comparator.reverseOrder());
      rest.forEachRemaining(
          move -> byLength.computeIfAbsent(lengthOf(move), none -> new ArrayList<>()).add(move));
      // Neighbours in a list tend to be in one part of the board.
      byLength.values().forEach(moves -> Collections.shuffle(moves, new Random(0)));
      rest = Iterables.concat(byLength.values()).iterator();
    }
    return rest.hasNext() ? rest.next() : endOfData();
  }

  private int lengthOf(Move move) {
    try {
      return lettersIn(view.formatMove(move));
    } catch (IllegalArgumentException illegal) {
      return Integer.MIN_VALUE;
    }
  }

  /**
   * How many letters a text has, leaving out keywords such as "across", which are all in lower
   * case. A text with nothing else ranks below the rest, by its length.
   */
  static int lettersIn(String text) {
    int letters = 0;
    int inWord = 0;
    boolean keyword = true;
    for (char c : (text + ' ').toCharArray()) {
      if (c == ' ') {
        letters += keyword ? 0 : inWord;
        inWord = 0;
        keyword = true;
      } else if (Character.isLetter(c)) {
        inWord++;
        keyword &= Character.isLowerCase(c);
      }
    }
    return letters > 0 ? letters : Integer.MIN_VALUE + text.length();
  }
}
