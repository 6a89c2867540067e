package io.github.tilewright.dictionary;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of 1 to 64 letters, made by {@link Alphabet#word}. It need not be in any lexicon.
 * Words sort in their alphabet's order.
 */
public final class Word implements Comparable<Word> {
  /** The most letters that a word can have. */
  public static final int MAX_LENGTH = 64;

  private final Alphabet alphabet;
  private final byte[] codes;

  /** Sorted when first asked for. A race only repeats the work, since the result is immutable. */
  private @Nullable Letters letters;

  Word(Alphabet alphabet, byte[] codes) {
    this.alphabet = alphabet;
    this.codes = codes;
  }

  /** The alphabet that this word is spelled in. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** How many letters, and so how many tiles, the word has. */
  public int length() {
    return codes.length;
  }

  /** The letter at a position, from 0. */
  public Letter letterAt(int position) {
    return alphabet.letterAt(codes[position]);
  }

  /** The word's letters without their order. */
  public Letters letters() {
    Letters sorted = letters;
    if (sorted == null) {
      sorted = Letters.sorting(alphabet, Arrays.copyOf(codes, codes.length));
      letters = sorted;
    }
    return sorted;
  }

  /** Whether the other word stands unbroken in this one, as RATE does in PIRATES. */
  public boolean contains(Word other) {
    alphabet.checkSame(other.alphabet);
    for (int start = 0; start + other.codes.length <= codes.length; start++) {
      int matched = 0;
      while (matched < other.codes.length && codes[start + matched] == other.codes[matched]) {
        matched++;
      }
      if (matched == other.codes.length) {
        return true;
      }
    }
    return false;
  }

  byte[] codes() {
    return codes;
  }

  @Override
  public int compareTo(Word other) {
    int shared = Math.min(codes.length, other.codes.length);
    for (int i = 0; i < shared; i++) {
      if (codes[i] != other.codes[i]) {
        return codes[i] - other.codes[i];
      }
    }
    return codes.length - other.codes.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word that
        && Arrays.equals(codes, that.codes)
        && alphabet.equals(that.alphabet);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes);
  }

  /** The word in upper case and without brackets, as a {@link Lexicon} is asked for it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(codes.length);
    for (byte code : codes) {
      text.append(alphabet.letterAt(code).text());
    }
    return text.toString();
  }
}
