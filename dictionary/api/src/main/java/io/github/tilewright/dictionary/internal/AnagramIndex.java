package io.github.tilewright.dictionary.internal;

import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds words by their letters, whatever the order.
 *
 * <p>Each letter has a random 64-bit key, and a multiset's hash is the sum of its keys. So the hash
 * of a word plus a selection from a rack is one addition. A Bloom filter small enough to stay in
 * the cache rejects nearly every such sum. The few survivors are looked up in buckets of words, and
 * checked letter by letter: a hash alone is never trusted.
 */
public final class AnagramIndex {
  /** Beyond this many selections from a rack, walking the word graph is quicker. */
  private static final int MAX_SELECTIONS = 1 << 12;

  private static final long[] KEYS = new SplittableRandom(1).longs(Dawg.LIMIT).toArray();

  /** A word's entry is its length, one byte of its hash, and then its letters. */
  private static final int ENTRY_HEADER = 2;

  private final long[] filter;
  private final int[] bucketStarts;
  private final int bucketMask;
  private final byte[] entries;

  public AnagramIndex(Dawg dawg) {
    int buckets = Integer.highestOneBit(dawg.size() | 4);
    bucketMask = buckets - 1;
    filter = new long[buckets / 2];
    bucketStarts = new int[buckets + 1];
    for (Iterator<byte[]> words = dawg.startingWith(new byte[0]); words.hasNext(); ) {
      byte[] word = words.next();
      long hash = hash(word);
      filter[filterSlot(hash)] |= filterBits(hash);
      bucketStarts[bucket(hash)] += ENTRY_HEADER + word.length;
    }
    for (int bucket = 1; bucket <= buckets; bucket++) {
      bucketStarts[bucket] += bucketStarts[bucket - 1];
    }
    // Each bucket now holds its end, and moves back to its start as it is filled.
    entries = new byte[bucketStarts[buckets]];
    for (Iterator<byte[]> words = dawg.startingWith(new byte[0]); words.hasNext(); ) {
      byte[] word = words.next();
      long hash = hash(word);
      int at = bucketStarts[bucket(hash)] - ENTRY_HEADER - word.length;
      bucketStarts[bucket(hash)] = at;
      entries[at] = (byte) word.length;
      entries[at + 1] = tag(hash);
      System.arraycopy(word, 0, entries, at + ENTRY_HEADER, word.length);
    }
  }

  /** The hash of each distinct selection from a sorted rack, the empty one first; or too many. */
  public static long @Nullable [] selectionsOf(byte[] rack) {
    int total = 1;
    for (int i = 0, copies = 0; i < rack.length; i++) {
      copies = i > 0 && rack[i] == rack[i - 1] ? copies + 1 : 1;
      total += total / copies;
      if (total > MAX_SELECTIONS) {
        return null;
      }
    }
    long[] selections = new long[total];
    for (int i = 0, count = 1, fresh = 1; i < rack.length; i++) {
      // A repeated letter extends only the selections that its last copy made.
      fresh = i > 0 && rack[i] == rack[i - 1] ? fresh : count;
      long key = KEYS[rack[i]];
      for (int end = count + fresh; count < end; count++) {
        selections[count] = selections[count - fresh] + key;
      }
    }
    return selections;
  }

  /** Hands over each word with exactly these letters. */
  public void anagramsOf(byte[] letters, Consumer<byte[]> found) {
    collect(hash(letters), letters, new byte[0], found);
  }

  /** Hands over each word with all the kept letters and one non-empty selection from the rack. */
  public void extensionsOf(byte[] kept, byte[] rack, long[] selections, Consumer<byte[]> found) {
    long base = hash(kept);
    for (int from = 1; from < selections.length; from += Long.SIZE) {
      for (long hits = sieve(base, selections, from); hits != 0; hits &= hits - 1) {
        collect(base + selections[from + Long.numberOfTrailingZeros(hits)], kept, rack, found);
      }
    }
  }

  /** A bit for each of up to 64 selections that pass the filter, with no branch to mispredict. */
  private long sieve(long base, long[] selections, int from) {
    long hits = 0;
    for (int i = Math.min(from + Long.SIZE, selections.length) - 1; i >= from; i--) {
      long hash = base + selections[i];
      long bits = filter[filterSlot(hash)];
      hits = hits << 1 | (bits >>> hash & bits >>> (hash >>> 6) & bits >>> (hash >>> 12) & 1);
    }
    return hits;
  }

  private void collect(long hash, byte[] kept, byte[] rack, Consumer<byte[]> found) {
    int bucket = bucket(hash);
    int end = bucketStarts[bucket + 1];
    for (int at = bucketStarts[bucket]; at < end; at += ENTRY_HEADER + entries[at]) {
      if (entries[at + 1] == tag(hash)) {
        verify(at, hash, kept, rack, found);
      }
    }
  }

  /** Hands over an entry if it has this hash and the kept letters, and the rest from the rack. */
  private void verify(int entry, long hash, byte[] kept, byte[] rack, Consumer<byte[]> found) {
    byte[] word = new byte[entries[entry]];
    byte[] spare = new byte[Dawg.LIMIT];
    long sum = 0;
    for (int i = 0; i < word.length; i++) {
      byte letter = entries[entry + ENTRY_HEADER + i];
      word[i] = letter;
      spare[letter]++;
      sum += KEYS[letter];
    }
    int signs = 0; // Negative once a kept letter is found wanting.
    for (byte letter : kept) {
      signs |= --spare[letter];
    }
    int unexplained = word.length - kept.length;
    for (byte letter : rack) {
      int used = -spare[letter] >>> 31;
      spare[letter] = (byte) (spare[letter] - used);
      unexplained -= used;
    }
    if (sum == hash && signs >= 0 && unexplained == 0) {
      found.accept(word);
    }
  }

  private static long hash(byte[] letters) {
    long hash = 0;
    for (byte letter : letters) {
      hash += KEYS[letter];
    }
    return hash;
  }

  private int filterSlot(long hash) {
    return (int) (hash >>> Integer.SIZE) & (filter.length - 1);
  }

  private static long filterBits(long hash) {
    return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
  }

  private int bucket(long hash) {
    return (int) (hash >>> Integer.SIZE) & bucketMask;
  }

  private static byte tag(long hash) {
    return (byte) (hash >>> 18);
  }
}
