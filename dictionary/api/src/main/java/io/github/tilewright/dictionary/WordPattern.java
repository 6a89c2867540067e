package io.github.tilewright.dictionary;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

/** A pattern of letters and wildcards. It follows every reading at once, so it never backtracks. */
final class WordPattern {
  private static final int ANY_LETTER = -1;
  private static final int ANY_RUN = -2;

  private final List<Integer> steps = new ArrayList<>();

  WordPattern(String pattern, Alphabet alphabet) {
    for (StringTokenizer parts = new StringTokenizer(pattern, "?.*", true);
        parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      switch (part) {
        case "?", "." -> steps.add(ANY_LETTER);
        case "*" -> {
          if (steps.isEmpty() || steps.get(steps.size() - 1) != ANY_RUN) {
            steps.add(ANY_RUN);
          }
        }
        default -> {
          for (int code : alphabet.word(part).codes()) {
            steps.add(code);
          }
        }
      }
    }
  }

  List<Word> findFrom(Prefix root) {
    BitSet start = new BitSet();
    reach(start, 0);
    List<Word> found = new ArrayList<>();
    walk(root, start, found);
    return Collections.unmodifiableList(found);
  }

  private void walk(Prefix prefix, BitSet at, List<Word> found) {
    if (at.get(steps.size()) && prefix.isWord()) {
      found.add(prefix.toWord());
    }
    for (long next = prefix.nextAmong(lettersWanted(at)); next != 0; next &= next - 1) {
      int letter = Long.numberOfTrailingZeros(next);
      walk(prefix.child(letter), advance(at, letter), found);
    }
  }

  private long lettersWanted(BitSet at) {
    long wanted = 0;
    for (int i = at.nextSetBit(0); i >= 0 && i < steps.size(); i = at.nextSetBit(i + 1)) {
      int step = steps.get(i);
      wanted |= step == ANY_RUN || step == ANY_LETTER ? Prefix.ANY_LETTER : 1L << step;
    }
    return wanted;
  }

  private BitSet advance(BitSet at, int letter) {
    BitSet next = new BitSet();
    for (int i = at.nextSetBit(0); i >= 0 && i < steps.size(); i = at.nextSetBit(i + 1)) {
      int step = steps.get(i);
      if (step == ANY_RUN) {
        reach(next, i);
      } else if (step == ANY_LETTER || step == letter) {
        reach(next, i + 1);
      }
    }
    return next;
  }

  /** Marks a step as reached, and the one after it too if this one may match nothing. */
  private void reach(BitSet at, int step) {
    at.set(step);
    if (step < steps.size() && steps.get(step) == ANY_RUN) {
      at.set(step + 1);
    }
  }
}
