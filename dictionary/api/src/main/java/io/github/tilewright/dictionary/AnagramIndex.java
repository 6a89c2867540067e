package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.internal.KeyTable.NOWHERE;
import static io.github.tilewright.dictionary.internal.KeyTable.lengthOf;
import static io.github.tilewright.dictionary.internal.KeyTable.offsetOf;

import com.google.common.base.Preconditions;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.KeyFilter;
import io.github.tilewright.dictionary.internal.KeyTable;
import io.github.tilewright.dictionary.internal.Primes;
import java.io.ByteArrayOutputStream;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Finds words by the {@linkplain Primes keys} of their letters.
 *
 * <p>A filter rejects nearly every key that is no word's, and the few survivors are looked up in a
 * table. Where a key may have overflowed it is only a hash, which is never trusted alone: the word
 * is then checked letter by letter.
 */
final class AnagramIndex {
  /** Beyond this many selections from a rack, walking the word graph is quicker. */
  private static final int MAX_SELECTIONS = 1 << 12;

  /** Up to this many words are sorted by counting, which has no branch to mispredict. */
  private static final int FEW = 24;

  private static final long[] EMPTY = {};

  private final Alphabet alphabet;
  private final int exactLength;
  private final KeyFilter filter;
  private final KeyTable table;
  private final Found nothing = new Found(EMPTY, 0, 1, EMPTY);

  /** The letters of all the words, in alphabet order. The words found are slices of it. */
  private final byte[] text;

  AnagramIndex(Alphabet alphabet, Dawg dawg) {
    this.alphabet = alphabet;
    exactLength = Primes.exactLength(alphabet.size());
    filter = new KeyFilter(dawg.size());
    long[] keys = new long[dawg.size()];
    byte[] lengths = new byte[dawg.size()];
    ByteArrayOutputStream letters = new ByteArrayOutputStream();
    Iterator<byte[]> words = dawg.words();
    for (int i = 0; i < keys.length; i++) {
      byte[] word = words.next();
      keys[i] = Primes.keyOf(word, 0, word.length);
      lengths[i] = (byte) word.length;
      letters.write(word, 0, word.length);
    }
    text = letters.toByteArray();
    table = new KeyTable(keys);
    for (int i = 0, offset = 0; i < keys.length; offset += lengths[i++]) {
      filter.add(keys[i]);
      table.add(keys[i], offset, lengths[i]);
    }
  }

  /** The key of each distinct subset of a sorted rack, the empty one first; null if too many. */
  static long @Nullable [] selectionsOf(byte[] rack) {
    // A selection is a subset of the rack. A new letter is added to every selection so far. A
    // repeated letter is added only to those made by its previous copy, which avoids duplicates.
    int total = 1;
    for (int i = 0, fresh = 1; i < rack.length; i++) {
      fresh = i > 0 && rack[i] == rack[i - 1] ? fresh : total;
      total += fresh;
      if (total > MAX_SELECTIONS) {
        return null;
      }
    }
    long[] selections = new long[total];
    selections[0] = 1;
    for (int i = 0, count = 1, fresh = 1; i < rack.length; i++) {
      fresh = i > 0 && rack[i] == rack[i - 1] ? fresh : count;
      long prime = Primes.of(rack[i]);
      for (int end = count + fresh; count < end; count++) {
        selections[count] = selections[count - fresh] * prime;
      }
    }
    return selections;
  }

  /** Whether this index found the word, which proves that the list has it. */
  boolean found(Word word) {
    return word.isSliceOf(text);
  }

  List<Word> anagramsOf(Letters letters) {
    // extensionsOf skips the first selection, so the empty one (key 1) is listed twice.
    return extensionsOf(
        new Word(alphabet, letters.codes()),
        Letters.sorting(alphabet, new byte[0]),
        new long[] {1, 1});
  }

  /** The words with all the kept letters and one non-empty selection from the rack. */
  List<Word> extensionsOf(Word kept, Letters rack, long[] selections) {
    long hits = filter.sieve(kept.key(), selections, 1);
    // Most searches end here, and this much is small enough to be inlined in the caller.
    return hits == 0 && selections.length <= 1 + Long.SIZE
        ? nothing
        : collect(kept, rack, selections, hits);
  }

  private Found collect(Word kept, Letters rack, long[] selections, long firstHits) {
    long[] places = new long[2 * Long.bitCount(firstHits) + 2];
    int count = 0;
    long keptKey = kept.key();
    boolean exactFactors = Math.max(kept.length(), rack.size()) <= exactLength;
    for (int from = 1; from < selections.length; from += Long.SIZE) {
      long hits = from == 1 ? firstHits : filter.sieve(keptKey, selections, from);
      for (; hits != 0; hits &= hits - 1) {
        int selection = from + Long.numberOfTrailingZeros(hits);
        boolean exact = exactFactors && Primes.canMultiply(keptKey, selections[selection]);
        long place = table.first(keptKey * selections[selection]);
        for (; place != NOWHERE; place = table.next(place)) {
          if ((exact && lengthOf(place) <= exactLength) || isMadeOf(place, kept, rack)) {
            places = count < places.length ? places : Arrays.copyOf(places, 2 * count);
            places[count++] = KeyTable.withTag(place, selection);
          }
        }
      }
    }
    return new Found(sorted(places, count), count, keptKey, selections);
  }

  private boolean isMadeOf(long place, Word kept, Letters rack) {
    byte[] needed = new byte[alphabet.size()];
    for (int i = 0; i < lengthOf(place); i++) {
      needed[text[offsetOf(place) + i]]++;
    }
    for (int i = 0; i < kept.length(); i++) {
      if (--needed[kept.codeAt(i)] < 0) {
        return false;
      }
    }
    int missing = lengthOf(place) - kept.length();
    for (byte letter : rack.codes()) {
      int used = Math.min(needed[letter], 1);
      needed[letter] -= (byte) used;
      missing -= used;
    }
    return missing == 0;
  }

  private static long[] sorted(long[] places, int count) {
    if (count <= 1) {
      return places;
    }
    if (count > FEW) {
      Arrays.sort(places, 0, count);
      return places;
    }
    long[] sorted = new long[count];
    for (int i = 0; i < count; i++) {
      long smaller = 0;
      for (int other = 0; other < count; other++) {
        smaller += (places[other] - places[i]) >>> 63;
      }
      sorted[(int) smaller] = places[i];
    }
    return sorted;
  }

  /** The words of a search, each made only when it is read. */
  private final class Found extends AbstractList<Word> implements RandomAccess {
    /**
     * Each word's {@link KeyTable} place. Its tag is the index of the selection that found the
     * word, from which the key is computed.
     */
    private final long[] places;

    private final int size;
    private final long keptKey;
    private final long[] selections;

    Found(long[] places, int size, long keptKey, long[] selections) {
      this.places = places;
      this.size = size;
      this.keptKey = keptKey;
      this.selections = selections;
    }

    @Override
    public Word get(int index) {
      long place = places[Preconditions.checkElementIndex(index, size)];
      long key = keptKey * selections[KeyTable.tagOf(place)];
      return new Word(alphabet, text, offsetOf(place), lengthOf(place), key);
    }

    /**
     * Unlike the inherited iterator, this skips the concurrent-modification checks, so the JIT can
     * optimise it away.
     */
    @Override
    public Iterator<Word> iterator() {
      return new Iterator<>() {
        private int next;

        @Override
        public boolean hasNext() {
          return next < size;
        }

        @Override
        public Word next() {
          if (next >= size) {
            throw new NoSuchElementException();
          }
          return get(next++);
        }
      };
    }

    @Override
    public int size() {
      return size;
    }
  }
}
