package io.github.tilewright.dictionary;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.tilewright.dictionary.internal.Speller;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * A pattern of letters and wildcards. It keeps the set of places that a prefix can have reached in
 * the pattern, as an automaton does, so it never backtracks.
 */
final class WordPattern {
  private static final CharMatcher WILDCARD = CharMatcher.anyOf("?.*");

  private final Speller speller;

  /** Folded, and with no two stars in a row. */
  private final String pattern;

  /** For each place in the pattern, the set of letters that can be matched there. */
  private final long[] wanted;

  WordPattern(String typed, Alphabet alphabet) {
    // This throws for anything but letters between the wildcards.
    Splitter.on(WILDCARD).omitEmptyStrings().split(typed).forEach(alphabet::word);
    speller = alphabet.speller();
    pattern = CharMatcher.is('*').collapseFrom(speller.foldWord(typed), '*');
    wanted = new long[pattern.length() + 1];
    for (int at = 0; at < pattern.length(); at++) {
      wanted[at] = isWildcard(at) ? Prefix.ANY_LETTER : speller.lettersAt(pattern, at);
    }
  }

  List<Word> findFrom(Prefix root) {
    BitSet start = new BitSet();
    reach(start, 0);
    List<Word> found = new ArrayList<>();
    walk(root, start, found);
    return Collections.unmodifiableList(found);
  }

  private void walk(Prefix prefix, BitSet places, List<Word> found) {
    if (places.get(pattern.length()) && prefix.isWord()) {
      found.add(prefix.toWord());
    }
    long letters = 0;
    for (int at = places.nextSetBit(0); at >= 0; at = places.nextSetBit(at + 1)) {
      letters |= wanted[at];
    }
    for (long next = prefix.nextAmong(letters); next != 0; next &= next - 1) {
      int letter = Long.numberOfTrailingZeros(next);
      walk(prefix.child(letter), advance(places, letter), found);
    }
  }

  private BitSet advance(BitSet places, int letter) {
    BitSet next = new BitSet();
    for (int at = places.nextSetBit(0); at >= 0; at = places.nextSetBit(at + 1)) {
      if ((wanted[at] >>> letter & 1) == 0) {
        continue;
      }
      if (pattern.charAt(at) == '*') {
        reach(next, at);
      } else {
        reach(next, isWildcard(at) ? at + 1 : speller.endOf(letter, pattern, at));
      }
    }
    return next;
  }

  /** Marks a place as reached, and the next one too if this is a star, which may match nothing. */
  private void reach(BitSet places, int at) {
    places.set(at);
    if (pattern.startsWith("*", at)) {
      places.set(at + 1);
    }
  }

  private boolean isWildcard(int at) {
    return WILDCARD.matches(pattern.charAt(at));
  }
}
