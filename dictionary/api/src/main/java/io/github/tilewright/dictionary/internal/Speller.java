package io.github.tilewright.dictionary.internal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into the indexes of an alphabet's letters, and back.
 *
 * <p>A long letter is one of several characters, such as Hungarian ZS. The usual spelling of a text
 * takes the longest letter at each place. Sets of letters are held as bits, by index.
 */
public final class Speller {
  private static final byte NONE = -1;

  private final List<String> letters;
  private final String characters;
  private final char[] initials;
  private final long longLetters;
  private final boolean ambiguous;

  /** The letter that each character is alone, in either case; empty if some letters are long. */
  private final byte[] codeOfChar;

  public Speller(List<String> letters) {
    this.letters = letters;
    this.characters = String.join("", letters);
    this.initials = new char[letters.size()];
    long several = 0;
    for (int i = 0; i < letters.size(); i++) {
      initials[i] = letters.get(i).charAt(0);
      several |= letters.get(i).length() > 1 ? 1L << i : 0;
    }
    this.longLetters = several;
    // The rules of Spanish and Catalan never let two tiles stand for one.
    boolean spanish = letters.contains("Ñ") && letters.contains("CH");
    this.ambiguous = several != 0 && !spanish && !letters.contains("L·L");
    this.codeOfChar = several == 0 ? tableOf(characters) : new byte[0];
  }

  /** Marks are left out of the table, since they may have to be composed or put in order. */
  private static byte[] tableOf(String letters) {
    int highest = 0;
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      highest = Math.max(highest, Math.max(letter, Character.toLowerCase(letter)));
    }
    byte[] table = new byte[highest + 1];
    Arrays.fill(table, NONE);
    boolean turkic = letters.indexOf('İ') >= 0;
    for (byte code = 0; code < letters.length(); code++) {
      char upper = letters.charAt(code);
      char lower = turkic && upper == 'I' ? 'ı' : Character.toLowerCase(upper);
      if (upper < 0x80 || !Scripts.isMark(upper)) {
        table[upper] = code;
        if (lower <= highest && (Character.toUpperCase(lower) == upper || upper == 'İ')) {
          table[lower] = code;
        }
      }
    }
    return table;
  }

  public List<String> letters() {
    return letters;
  }

  public byte[] codeOfChar() {
    return codeOfChar;
  }

  /** Whether a word may have another spelling than the usual one. */
  public boolean isAmbiguous() {
    return ambiguous;
  }

  public String fold(String text) {
    return new Folding(characters, /* former= */ false).fold(text);
  }

  /** Folds a word or a part of one, and drops its brackets unless they can change its spelling. */
  public String foldWord(String text) {
    return ambiguous ? fold(text) : withoutBrackets(fold(text));
  }

  /**
   * The text's letters, however many; null if it is empty or holds anything else. What stands in
   * brackets is one letter, and elsewhere the longest letter wins.
   */
  public byte @Nullable [] spell(String text) {
    return spell(text, 0);
  }

  /**
   * As {@link #spell(String)}, but the letters in {@code onlyInBrackets} match only when bracketed.
   * If the text cannot be spelled that way, they match without brackets too.
   */
  byte @Nullable [] spell(String text, long onlyInBrackets) {
    byte[] codes = lookUp(text);
    if (codes != null) {
      return codes;
    }
    String folded = fold(text);
    codes = ambiguous ? tokenise(folded, onlyInBrackets) : null;
    return codes != null ? codes : tokenise(withoutBrackets(folded), 0);
  }

  /** The letters that Tilewright 1.1 made of a text. */
  byte @Nullable [] spellAsFormerly(String text) {
    byte[] codes = lookUp(text);
    return codes != null
        ? codes
        : tokenise(withoutBrackets(new Folding(characters, /* former= */ true).fold(text)), 0);
  }

  /** Whether these letters are the usual spelling of their text. */
  public boolean isUsual(byte[] codes) {
    return longLetters == 0 || Arrays.equals(codes, tokenise(write(codes), 0));
  }

  /** The letters' text, as a lexicon is asked for it. */
  public String write(byte[] codes) {
    StringBuilder text = new StringBuilder(codes.length);
    for (byte code : codes) {
      text.append(letters.get(code));
    }
    return text.toString();
  }

  /**
   * Text that can be spelled in only one way. Unless all the letters are asked for in brackets, a
   * letter has them only if a long letter matches the text at its position.
   */
  public String write(byte[] codes, boolean allInBrackets) {
    String plain = write(codes);
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (byte code : codes) {
      String letter = letters.get(code);
      boolean bracketed = allInBrackets || (lettersAt(plain, at) & longLetters) != 0;
      text.append(bracketed ? "[" + letter + "]" : letter);
      at += letter.length();
    }
    return text.toString();
  }

  /** The set of letters that folded text has at a place. In brackets there is one at most. */
  public long lettersAt(String folded, int at) {
    boolean bracketed = folded.charAt(at) == '[' && at + 1 < folded.length();
    int start = bracketed ? at + 1 : at;
    char initial = folded.charAt(start);
    long found = 0;
    for (int letter = 0; letter < initials.length; letter++) {
      if (initials[letter] == initial
          && folded.startsWith(letters.get(letter), start)
          && (!bracketed || folded.startsWith("]", start + letters.get(letter).length()))) {
        found |= 1L << letter;
      }
    }
    return found;
  }

  /** The index just after a letter that {@link #lettersAt} found, including any brackets. */
  public int endOf(int letter, String folded, int at) {
    return at + letters.get(letter).length() + (folded.charAt(at) == '[' ? 2 : 0);
  }

  /** Drops the brackets around whole letters, so that {@code [CH]ICO} reads as CHICO. */
  public String withoutBrackets(String text) {
    String bare = text;
    for (int i = 0; i < letters.size() && bare.indexOf('[') >= 0; i++) {
      bare = bare.replace("[" + letters.get(i) + "]", letters.get(i));
    }
    return bare;
  }

  /** The long letters that can also be laid as short ones. Hungarian NY cannot: Y has no tile. */
  long splittable() {
    long found = 0;
    for (long rest = ambiguous ? longLetters : 0; rest != 0; rest &= rest - 1) {
      String letter = letters.get(Long.numberOfTrailingZeros(rest));
      found |= tokenise(letter, longLetters) == null ? 0 : Long.lowestOneBit(rest);
    }
    return found;
  }

  /** The letters that a text has in brackets. */
  long bracketedIn(String text) {
    long found = 0;
    String folded = text.indexOf('[') < 0 ? "" : fold(text);
    for (int at = folded.indexOf('['); at >= 0; at = folded.indexOf('[', at + 1)) {
      found |= lettersAt(folded, at);
    }
    return found;
  }

  /** The letters of a text that needs no folding; null for any other. */
  byte @Nullable [] lookUp(String text) {
    byte[] codes = new byte[text.length()];
    for (int i = 0; i < codes.length; i++) {
      char c = text.charAt(i);
      codes[i] = c < codeOfChar.length ? codeOfChar[c] : NONE;
      if (codes[i] == NONE) {
        return null;
      }
    }
    return codes.length == 0 ? null : codes;
  }

  private byte @Nullable [] tokenise(String folded, long onlyInBrackets) {
    byte[] codes = new byte[folded.length()];
    int count = 0;
    for (int at = 0; at < folded.length(); ) {
      int letter =
          longestOf(lettersAt(folded, at) & ~(folded.charAt(at) == '[' ? 0 : onlyInBrackets));
      if (letter == NONE) {
        return null;
      }
      codes[count++] = (byte) letter;
      at = endOf(letter, folded, at);
    }
    return count == 0 ? null : Arrays.copyOf(codes, count);
  }

  private int longestOf(long set) {
    int longest = NONE;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      if (longest == NONE || letters.get(letter).length() > letters.get(longest).length()) {
        longest = letter;
      }
    }
    return longest;
  }
}
