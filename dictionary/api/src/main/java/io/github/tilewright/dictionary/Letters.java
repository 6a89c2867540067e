package io.github.tilewright.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A multiset of letters, such as a rack: repeats count and order does not. It iterates in alphabet
 * order. Mixing the letters of two alphabets throws {@link IllegalArgumentException}.
 */
public final class Letters implements Iterable<Letter> {
  private static final byte[] NONE = {};

  private final Alphabet alphabet;
  private final byte[] sorted;

  private Letters(Alphabet alphabet, byte[] sorted) {
    this.alphabet = alphabet;
    this.sorted = sorted;
  }

  /** The given letters of an alphabet. For text, see {@link Alphabet#letters(String)}. */
  public static Letters of(Alphabet alphabet, Collection<Letter> letters) {
    return sorting(alphabet, codesOf(alphabet, letters));
  }

  static byte[] codesOf(Alphabet alphabet, Collection<Letter> letters) {
    byte[] codes = new byte[letters.size()];
    int count = 0;
    for (Letter letter : letters) {
      alphabet.checkSame(letter.alphabet());
      codes[count++] = (byte) letter.index();
    }
    return codes;
  }

  static Letters sorting(Alphabet alphabet, byte[] codes) {
    Arrays.sort(codes);
    return new Letters(alphabet, codes);
  }

  /** The alphabet that these letters come from. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** How many letters there are, repeats included. */
  public int size() {
    return sorted.length;
  }

  /** Whether there are no letters. */
  public boolean isEmpty() {
    return sorted.length == 0;
  }

  /** How many times a letter is here. */
  public int count(Letter letter) {
    byte wanted = codeOf(letter);
    int count = 0;
    for (byte code : sorted) {
      count += code == wanted ? 1 : 0;
    }
    return count;
  }

  /** Whether every one of the others is here, repeats included. */
  public boolean containsAll(Letters others) {
    alphabet.checkSame(others.alphabet);
    int at = 0;
    for (byte wanted : others.sorted) {
      while (at < sorted.length && sorted[at] < wanted) {
        at++;
      }
      if (at == sorted.length || sorted[at++] != wanted) {
        return false;
      }
    }
    return true;
  }

  /** These letters and one more. */
  public Letters plus(Letter letter) {
    byte code = codeOf(letter);
    byte[] more = Arrays.copyOf(sorted, sorted.length + 1);
    int at = sorted.length;
    for (; at > 0 && more[at - 1] > code; at--) {
      more[at] = more[at - 1];
    }
    more[at] = code;
    return new Letters(alphabet, more);
  }

  /** These letters and the others. */
  public Letters plus(Letters others) {
    alphabet.checkSame(others.alphabet);
    byte[] both = Arrays.copyOf(sorted, sorted.length + others.sorted.length);
    System.arraycopy(others.sorted, 0, both, sorted.length, others.sorted.length);
    return sorting(alphabet, both);
  }

  /** These letters less one copy of a letter, if it is here. */
  public Letters minus(Letter letter) {
    int at = Arrays.binarySearch(sorted, codeOf(letter));
    if (at < 0) {
      return this;
    }
    byte[] fewer = Arrays.copyOf(sorted, sorted.length - 1);
    System.arraycopy(sorted, at + 1, fewer, at, fewer.length - at);
    return new Letters(alphabet, fewer);
  }

  /** These letters less the others, as far as they are here: STONE minus HOSE is NT. */
  public Letters minus(Letters others) {
    alphabet.checkSame(others.alphabet);
    byte[] left = new byte[sorted.length];
    int count = 0;
    int at = 0;
    // The indexes advance by the sign bits of the difference, since a branch here would often be
    // mispredicted.
    for (int other = 0; at < sorted.length && other < others.sorted.length; ) {
      int difference = sorted[at] - others.sorted[other];
      left[count] = sorted[at];
      count += difference >>> 31;
      at += (difference - 1) >>> 31;
      other += ~difference >>> 31;
    }
    System.arraycopy(sorted, at, left, count, sorted.length - at);
    count += sorted.length - at;
    return new Letters(alphabet, count == 0 ? NONE : Arrays.copyOf(left, count));
  }

  /** The letters in alphabet order, repeats included. */
  @JsonValue
  public List<Letter> toList() {
    Letter[] letters = new Letter[sorted.length];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = alphabet.letterAt(sorted[i]);
    }
    return Collections.unmodifiableList(Arrays.asList(letters));
  }

  @Override
  public Iterator<Letter> iterator() {
    return toList().iterator();
  }

  byte[] codes() {
    return sorted;
  }

  private byte codeOf(Letter letter) {
    alphabet.checkSame(letter.alphabet());
    return (byte) letter.index();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Letters that
        && Arrays.equals(sorted, that.sorted)
        && alphabet.equals(that.alphabet);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(sorted);
  }

  /** The letters as a row of tiles, which {@link Alphabet#letters(String)} reads back. */
  @Override
  public String toString() {
    return Text.join("", this);
  }
}
