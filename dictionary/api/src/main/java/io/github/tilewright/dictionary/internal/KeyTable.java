package io.github.tilewright.dictionary.internal;

import java.util.Arrays;

/**
 * A hash table from {@linkplain Primes keys} to the places of their words in a text.
 *
 * <p>A place is one long: the word's offset, its length, and a tag, from the high bits to the low.
 * So places sort by offset, and a key's slot holds all that is needed for its first word, which
 * costs one cache miss. Here the tag is the link to the key's next word.
 */
public final class KeyTable {
  /** The place of no word. */
  public static final long NOWHERE = 0;

  private static final int TAG_BITS = 26;
  private static final int LENGTH_BITS = 7;

  /** Pairs of a key and a place. Keys are odd, so 0 marks a free pair. */
  private final long[] slots;

  /** The places that links lead to. Link 0 leads nowhere. */
  private long[] linked = new long[16];

  private int linkCount = 1;

  public KeyTable(int words) {
    slots = new long[2 * (words + words / 8 + 1)];
  }

  /** Adds a word. The sooner that is, the more likely it is to get the first slot tried. */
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
    int slot =
        (int) (((Primes.scatter(key) >>> Integer.SIZE) * slots.length) >>> Integer.SIZE) & ~1;
    while (slots[slot] != key && slots[slot] != 0) {
      slot = slot + 2 == slots.length ? 0 : slot + 2;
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
