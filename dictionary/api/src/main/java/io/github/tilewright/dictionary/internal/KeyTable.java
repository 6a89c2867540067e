package io.github.tilewright.dictionary.internal;

import java.util.Arrays;

/**
 * A hash table from {@linkplain Primes keys} to the places of their words in a text.
 *
 * <p>A place is one long: the word's offset, its length, and a tag, from the high bits to the low.
 * So places sort by offset, and a key's slot holds all that is needed for its first word, which
 * costs one cache miss. Here the tag is the link to the key's next word.
 *
 * <p>Small keys are those of short words with common letters, which are found far more often. So
 * keys of each size have a part of the table to themselves, and the busy parts stay in the cache.
 */
public final class KeyTable {
  /** The place of no word. */
  public static final long NOWHERE = 0;

  private static final int TAG_BITS = 26;
  private static final int LENGTH_BITS = 7;

  /**
   * Keys of up to this many bits (about eight common letters) get more free slots, which shortens
   * probing.
   */
  private static final int BUSY_BITS = 32;

  /** Pairs of a key and a place. Keys are odd, so 0 marks a free pair. */
  private final long[] slots;

  /** Where the pairs begin for the keys with each number of leading zero bits, and then the end. */
  private final int[] starts = new int[Long.SIZE + 1];

  /** The places that links lead to. Link 0 leads nowhere. */
  private long[] linked = new long[16];

  private int linkCount = 1;

  /** An empty table with room for these keys. */
  public KeyTable(long[] keys) {
    int[] counts = new int[Long.SIZE];
    for (long key : keys) {
      counts[Long.numberOfLeadingZeros(key)]++;
    }
    for (int zeros = 0; zeros < Long.SIZE; zeros++) {
      int spare = Long.SIZE - zeros <= BUSY_BITS ? counts[zeros] / 2 : counts[zeros] / 16;
      starts[zeros + 1] = starts[zeros] + 2 * (counts[zeros] + spare + 1);
    }
    slots = new long[starts[Long.SIZE]];
  }

  /** Adds a word. */
  public void add(long key, int offset, int length) {
    int slot = slotOf(key);
    int link = 0;
    if (slots[slot] == key) {
      link = linkCount++;
      linked = link < linked.length ? linked : Arrays.copyOf(linked, 2 * link);
      linked[link] = slots[slot + 1];
    }
    slots[slot] = key;
    slots[slot + 1] = withTag(((long) offset << LENGTH_BITS | length) << TAG_BITS, link);
  }

  /** The place of one word with a key, or {@link #NOWHERE}. */
  public long first(long key) {
    return slots[slotOf(key) + 1];
  }

  /** The place of another word with the same key, or {@link #NOWHERE}. */
  public long next(long place) {
    return linked[tagOf(place)];
  }

  private int slotOf(long key) {
    int zeros = Long.numberOfLeadingZeros(key);
    int start = starts[zeros];
    int end = starts[zeros + 1];
    long hash = Primes.scatter(key) >>> Integer.SIZE;
    int slot = start + ((int) ((hash * (end - start)) >>> Integer.SIZE) & ~1);
    while (slots[slot] != key && slots[slot] != 0) {
      slot = slot + 2 == end ? start : slot + 2;
    }
    return slot;
  }

  public static int offsetOf(long place) {
    return (int) (place >>> (LENGTH_BITS + TAG_BITS));
  }

  public static int lengthOf(long place) {
    return (int) (place >>> TAG_BITS) & ((1 << LENGTH_BITS) - 1);
  }

  public static int tagOf(long place) {
    return (int) place & ((1 << TAG_BITS) - 1);
  }

  public static long withTag(long place, int tag) {
    return (place >>> TAG_BITS << TAG_BITS) | tag;
  }
}
