package io.github.tilewright.dictionary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** One search with no index: it follows every prefix that the letters in hand can spell. */
final class RackWalk {
  /** For each letter, the copies that the word must still use. */
  private final int[] owed;

  /** For each letter, the copies left in hand: those owed, and those of the rack. */
  private final int[] left;

  private final long lettersInHand;
  private final int keptCount;
  private final int blanks;
  private final int shortest;
  private final long longest;
  private int steps;

  private RackWalk(Alphabet alphabet, byte[] kept, byte[] rack, int blanks, int shortest) {
    this.owed = new int[alphabet.size()];
    this.left = new int[alphabet.size()];
    this.keptCount = kept.length;
    this.blanks = blanks;
    this.shortest = shortest;
    this.longest = (long) kept.length + rack.length + blanks;
    this.lettersInHand = count(kept, owed) | count(kept, left) | count(rack, left);
  }

  /** A search for the words with all the kept letters and one or more of the rack or its blanks. */
  static RackWalk extensionsOf(Word kept, Letters rack, int blanks) {
    return new RackWalk(rack.alphabet(), kept.codes(), rack.codes(), blanks, kept.length() + 1);
  }

  static RackWalk anagramsOf(Letters letters) {
    return new RackWalk(letters.alphabet(), letters.codes(), new byte[0], 0, letters.size());
  }

  /** Adds letters to the counts, and returns them as a set of bits. */
  private static long count(byte[] letters, int[] counts) {
    long set = 0;
    for (byte letter : letters) {
      counts[letter]++;
      set |= 1L << letter;
    }
    return set;
  }

  List<Word> all(Prefix root) {
    Collector collector = new Collector();
    any(root, collector);
    return Collections.unmodifiableList(collector.words);
  }

  /** Tests the words in order, until one passes. */
  boolean any(Prefix root, Predicate<? super Word> test) {
    return shortest <= longest && visit(root, lettersInHand, keptCount, blanks, test);
  }

  /** How many prefixes the search has visited. */
  int steps() {
    return steps;
  }

  private boolean visit(
      Prefix at, long inHand, int stillOwed, int blanksLeft, Predicate<? super Word> test) {
    steps++;
    if (stillOwed == 0 && at.length() >= shortest && at.isWord() && test.test(at.toWord())) {
      return true;
    }
    long next = at.nextAmong(blanksLeft > 0 ? Prefix.ANY_LETTER : inHand);
    for (; next != 0; next &= next - 1) {
      int letter = Long.numberOfTrailingZeros(next);
      // Spending a kept letter before the rack, and the rack before a blank, loses no word.
      int paid = owed[letter] > 0 ? 1 : 0;
      int spent = left[letter] > 0 ? 1 : 0;
      owed[letter] -= paid;
      left[letter] -= spent;
      long stillInHand = left[letter] > 0 ? inHand : inHand & ~(1L << letter);
      if (visit(at.child(letter), stillInHand, stillOwed - paid, blanksLeft - 1 + spent, test)) {
        return true;
      }
      owed[letter] += paid;
      left[letter] += spent;
    }
    return false;
  }

  /**
   * Collects every word, and returns false so that the search goes on. It is a class because
   * lambdas slow JVM start-up.
   */
  private static final class Collector implements Predicate<Word> {
    private final List<Word> words = new ArrayList<>();

    @Override
    public boolean test(Word word) {
      words.add(word);
      return false;
    }
  }
}
