package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.Iterators;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Primes;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Finds words by the {@linkplain Primes keys} of their letters.
 *
 * <p>A Bloom filter small enough to stay in the cache rejects nearly every key that is no word's.
 * The few survivors are looked up in buckets. Where a key may have overflowed it is only a hash,
 * which is never trusted alone: the word is then checked letter by letter.
 */
final class AnagramIndex {
  /** Beyond this many selections from a rack, walking the word graph is quicker. */
  private static final int MAX_SELECTIONS = 1 << 12;

  private static final long SCATTER = 0x9E3779B97F4A7C15L;

  private final Alphabet alphabet;
  private final int exactLength;
  private final long[] filter;
  private final int[] bucketStarts;
  private final int bucketMask;

  /** For each word, by bucket: its key, and then its offset in the text with its length. */
  private final long[] entries;

  /** The letters of all the words, in alphabet order. The words found are slices of it. */
  private final byte[] text;

  AnagramIndex(Alphabet alphabet, Dawg dawg) {
    Iterable<Word> list =
        () ->
            Iterators.transform(dawg.startingWith(new byte[0]), codes -> new Word(alphabet, codes));
    int buckets = Integer.highestOneBit(dawg.size() | 4);
    this.alphabet = alphabet;
    exactLength = Primes.exactLength(alphabet.size());
    bucketMask = buckets - 1;
    filter = new long[buckets / 2];
    bucketStarts = new int[buckets + 1];
    int letters = 0;
    for (Word word : list) {
      long hash = word.key() * SCATTER;
      filter[filterSlot(hash)] |= 1L << (hash >>> 58) | 1L << (hash >>> 20) | 1L << (hash >>> 26);
      bucketStarts[bucket(word.key())] += 2;
      letters += word.length();
    }
    for (int bucket = 1; bucket <= buckets; bucket++) {
      bucketStarts[bucket] += bucketStarts[bucket - 1];
    }
    // Each bucket now holds its end, and moves back to its start as it is filled.
    entries = new long[2 * dawg.size()];
    text = new byte[letters];
    int offset = 0;
    for (Word word : list) {
      int bucket = bucket(word.key());
      bucketStarts[bucket] -= 2;
      entries[bucketStarts[bucket]] = word.key();
      entries[bucketStarts[bucket] + 1] = (long) offset << Integer.SIZE | word.length();
      System.arraycopy(word.codes(), 0, text, offset, word.length());
      offset += word.length();
    }
  }

  /** The key of each distinct selection from a sorted rack, the empty one first; or too many. */
  static long @Nullable [] selectionsOf(byte[] rack) {
    int total = 1;
    for (int i = 0, copies = 0; i < rack.length; i++) {
      copies = i > 0 && rack[i] == rack[i - 1] ? copies + 1 : 1;
      total += copies == 1 ? total : total / copies;
      if (total > MAX_SELECTIONS) {
        return null;
      }
    }
    long[] selections = new long[total];
    selections[0] = 1;
    for (int i = 0, count = 1, fresh = 1; i < rack.length; i++) {
      // A repeated letter extends only the selections that its last copy made.
      fresh = i > 0 && rack[i] == rack[i - 1] ? fresh : count;
      long prime = Primes.of(rack[i]);
      for (int end = count + fresh; count < end; count++) {
        selections[count] = selections[count - fresh] * prime;
      }
    }
    return selections;
  }

  List<Word> anagramsOf(Letters letters) {
    Letters none = Letters.of(alphabet, Collections.emptyList());
    return sorted(collect(new Word(alphabet, letters.codes()), none, 1, null));
  }

  /** The words with all the kept letters and one non-empty selection from the rack. */
  List<Word> extensionsOf(Word kept, Letters rack, long[] selections) {
    Found found = null;
    for (int from = 1; from < selections.length; from += Long.SIZE) {
      for (long hits = sieve(kept.key(), selections, from); hits != 0; hits &= hits - 1) {
        found = collect(kept, rack, selections[from + Long.numberOfTrailingZeros(hits)], found);
      }
    }
    return sorted(found);
  }

  /** Adds the words of one selection. Most searches find none, so the list is made on demand. */
  private @Nullable Found collect(
      Word kept, Letters rack, long selection, @Nullable Found earlier) {
    Found found = earlier;
    long key = kept.key() * selection;
    boolean exact =
        Math.max(kept.length(), rack.size()) <= exactLength
            && Primes.canMultiply(kept.key(), selection);
    int bucket = bucket(key);
    for (int at = bucketStarts[bucket]; at < bucketStarts[bucket + 1]; at += 2) {
      if (entries[at] == key
          && ((exact && lengthAt(at) <= exactLength) || isMadeOf(wordAt(at), kept, rack))) {
        found = found == null ? new Found() : found;
        found.include(at);
      }
    }
    return found;
  }

  private static List<Word> sorted(@Nullable Found found) {
    if (found == null) {
      return Collections.emptyList();
    }
    Arrays.sort(found.places, 0, found.size);
    return found;
  }

  /** A bit for each of up to 64 selections that pass the filter, with no branch to mispredict. */
  private long sieve(long kept, long[] selections, int from) {
    long hits = 0;
    long scattered = kept * SCATTER;
    for (int i = Math.min(from + Long.SIZE, selections.length) - 1; i >= from; i--) {
      long hash = scattered * selections[i];
      long bits = filter[filterSlot(hash)];
      hits =
          hits << 1
              | (bits >>> (hash >>> 58) & bits >>> (hash >>> 20) & bits >>> (hash >>> 26) & 1);
    }
    return hits;
  }

  private static boolean isMadeOf(Word word, Word kept, Letters rack) {
    return word.letters().containsAll(kept.letters())
        && rack.containsAll(word.letters().minus(kept.letters()));
  }

  private Word wordAt(int entry) {
    return new Word(alphabet, text, offsetAt(entry), lengthAt(entry), entries[entry]);
  }

  private int offsetAt(int entry) {
    return (int) (entries[entry + 1] >>> Integer.SIZE);
  }

  private int lengthAt(int entry) {
    return (int) entries[entry + 1];
  }

  private int filterSlot(long hash) {
    return (int) (hash >>> Integer.SIZE) & (filter.length - 1);
  }

  private int bucket(long key) {
    return (int) ((key * SCATTER) >>> Integer.SIZE) & bucketMask;
  }

  /** The words of a search, each made only when it is read. */
  private final class Found extends AbstractList<Word> implements RandomAccess {
    /** Each entry's offset in the text, which sorts as its word does, and then the entry. */
    private long[] places = new long[6];

    private int size;

    void include(int entry) {
      if (size == places.length) {
        places = Arrays.copyOf(places, 4 * size);
      }
      places[size++] = (long) offsetAt(entry) << Integer.SIZE | entry;
    }

    @Override
    public Word get(int index) {
      return wordAt((int) places[checkElementIndex(index, size)]);
    }

    @Override
    public int size() {
      return size;
    }
  }
}
