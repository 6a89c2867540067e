package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.Dawg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;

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

  void findIn(Dawg dawg, Consumer<byte[]> found) {
    BitSet start = new BitSet();
    reach(start, 0);
    walk(dawg, dawg.root(), start, new byte[Word.MAX_LENGTH], 0, found);
  }

  private void walk(
      Dawg dawg, int node, BitSet at, byte[] path, int depth, Consumer<byte[]> found) {
    if (Dawg.endsWord(node) && at.get(steps.size())) {
      found.accept(Arrays.copyOf(path, depth));
    }
    for (long letters = dawg.lettersAfter(node); letters != 0; letters &= letters - 1) {
      int letter = Long.numberOfTrailingZeros(letters);
      BitSet next = advance(at, letter);
      if (!next.isEmpty()) {
        path[depth] = (byte) letter;
        walk(dawg, dawg.child(node, letter), next, path, depth + 1, found);
      }
    }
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
