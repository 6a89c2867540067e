package io.github.tilewright.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.dictionary.internal.Scripts;
import org.jspecify.annotations.Nullable;

/**
 * One letter of an {@link Alphabet}: what a single tile shows. It may take several characters to
 * write, as Spanish CH does. Letters sort in their alphabet's order.
 */
public final class Letter implements Comparable<Letter> {
  private final Alphabet alphabet;
  private final int index;
  private final String text;

  Letter(Alphabet alphabet, int index, String text) {
    this.alphabet = alphabet;
    this.index = index;
    this.text = text;
  }

  /** The alphabet that this letter belongs to. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** This letter's place in its alphabet, from 0, for engines that keep tables by letter. */
  public int index() {
    return index;
  }

  /** The letter as it stands in a word, in upper case: {@code A} or {@code CH}. */
  @JsonValue
  public String text() {
    return text;
  }

  @Override
  public int compareTo(Letter other) {
    return Integer.compare(index, other.index);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Letter that && index == that.index && alphabet.equals(that.alphabet);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /**
   * The letter as it stands in a row of tiles: {@code A}, or {@code [CH]} in brackets. A vowel sign
   * is bracketed too, so that it does not combine with the letter before it.
   */
  @Override
  public String toString() {
    return text.length() == 1 && !Scripts.isMark(text.charAt(0)) ? text : "[" + text + "]";
  }
}
