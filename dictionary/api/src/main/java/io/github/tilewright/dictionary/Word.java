package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.dictionary.internal.Primes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of 1 to 64 letters, made by {@link Alphabet#word}. It need not be in any lexicon.
 * Words sort in their alphabet's order.
 */
public final class Word implements Comparable<Word> {
  /** The most letters that a word can have. */
  public static final int MAX_LENGTH = 64;

  private final Alphabet alphabet;

  /** Holds the word's letter indexes, and may be shared with every other word of a list. */
  private final byte[] text;

  private final int offset;
  private final int length;
  private final long key;

  /** Sorted when first asked for. A race only repeats the work, since the result is immutable. */
  private @Nullable Letters letters;

  Word(Alphabet alphabet, byte[] codes) {
    this(alphabet, codes, 0, codes.length, Primes.keyOf(codes, 0, codes.length));
  }

  Word(Alphabet alphabet, byte[] text, int offset, int length, long key) {
    this.alphabet = alphabet;
    this.text = text;
    this.offset = offset;
    this.length = length;
    this.key = key;
  }

  /**
   * The word of exactly these letters, as tiles laid in a line spell it. The result is empty if
   * there are no letters or more than {@link #MAX_LENGTH}. In Spanish and Catalan it is also empty
   * if separate tiles spell one letter, as C and H spell CH.
   *
   * @throws IllegalArgumentException if the letters are of different alphabets
   */
  public static Optional<Word> of(List<Letter> letters) {
    if (letters.isEmpty() || letters.size() > MAX_LENGTH) {
      return Optional.empty();
    }
    Alphabet alphabet = letters.get(0).alphabet();
    Word word = new Word(alphabet, Letters.codesOf(alphabet, letters));
    return alphabet.speller().isAmbiguous() || word.isUsual()
        ? Optional.of(word)
        : Optional.empty();
  }

  /** The alphabet that this word is spelled in. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** How many letters, and so how many tiles, the word has. */
  public int length() {
    return length;
  }

  /** The letter at a position, from 0. */
  public Letter letterAt(int position) {
    return alphabet.letterAt(codeAt(checkElementIndex(position, length)));
  }

  /** The word's letters without their order. */
  public Letters letters() {
    Letters sorted = letters;
    if (sorted == null) {
      sorted = Letters.sorting(alphabet, codes());
      letters = sorted;
    }
    return sorted;
  }

  /** Whether the other word stands unbroken in this one, as RATE does in PIRATES. */
  public boolean contains(Word other) {
    alphabet.checkSame(other.alphabet);
    for (int start = 0; start + other.length <= length; start++) {
      int matched = 0;
      while (matched < other.length && codeAt(start + matched) == other.codeAt(matched)) {
        matched++;
      }
      if (matched == other.length) {
        return true;
      }
    }
    return false;
  }

  byte[] codes() {
    return Arrays.copyOfRange(text, offset, offset + length);
  }

  /** Whether the longest letter wins at each place, so that the text alone gives these letters. */
  boolean isUsual() {
    return alphabet.speller().isUsual(codes());
  }

  long key() {
    return key;
  }

  boolean isSliceOf(byte[] letters) {
    return text == letters;
  }

  byte codeAt(int position) {
    return text[offset + position];
  }

  @Override
  public int compareTo(Word other) {
    int shared = Math.min(length, other.length);
    for (int i = 0; i < shared; i++) {
      if (codeAt(i) != other.codeAt(i)) {
        return codeAt(i) - other.codeAt(i);
      }
    }
    return length - other.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word that
        && key == that.key
        && compareTo(that) == 0
        && alphabet.equals(that.alphabet);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes());
  }

  /** The word in upper case and without brackets, as a {@link Lexicon} is asked for it. */
  @JsonValue
  @Override
  public String toString() {
    StringBuilder spelled = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      spelled.append(alphabet.letterAt(codeAt(i)).text());
    }
    return spelled.toString();
  }
}
