package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The letters of a language, in order, and the way typed text becomes them.
 *
 * <p>Text is folded by the alphabet alone, never by the default locale. Case does not matter. An
 * accent that makes one of the letters stays, composed or not, and any other folds away; ß is SS
 * and œ is OE. In an alphabet that has İ, i and ı are different letters. Within a word the longest
 * letter wins, so Spanish CHICO has four letters.
 *
 * <p>Two alphabets are equal when they have the same letters in the same order.
 */
public final class Alphabet {
  private static final int MAX_LETTERS = 64;
  private static final int MAX_LETTER_LENGTH = 4;
  private static final byte NONE = -1;
  private static final Alphabet ENGLISH = aToZ();

  private final List<String> texts;
  private final Letter[] letters;
  private final List<Letter> letterList;
  private final Folding folding;

  /** The letter that each character is alone, in either case; empty if some letters are longer. */
  private final byte[] codeOfChar;

  private Alphabet(List<String> texts) {
    this.texts = texts;
    this.folding = new Folding(String.join("", texts));
    this.letters = new Letter[texts.size()];
    this.letterList = Collections.unmodifiableList(Arrays.asList(letters));
    boolean simple = true;
    char highest = 0;
    for (int i = 0; i < letters.length; i++) {
      String text = texts.get(i);
      letters[i] = new Letter(this, i, text);
      simple &= text.length() == 1;
      highest = (char) Math.max(highest, Character.toLowerCase(text.charAt(0)));
      highest = (char) Math.max(highest, text.charAt(0));
    }
    this.codeOfChar = new byte[simple ? highest + 1 : 0];
    Arrays.fill(codeOfChar, NONE);
    for (int i = 0; simple && i < letters.length; i++) {
      char upper = texts.get(i).charAt(0);
      addToTable(upper, i);
      addToTable(Character.toLowerCase(upper), i);
      addToTable('ı', i); // The lower case of I, in Turkish.
    }
  }

  /** Lets a character stand for a letter without being folded, if it is that letter in any case. */
  private void addToTable(char c, int letter) {
    if (c < codeOfChar.length && folding.upper(c) == texts.get(letter).charAt(0)) {
      codeOfChar[c] = (byte) letter;
    }
  }

  private static Alphabet aToZ() {
    List<String> texts = new ArrayList<>();
    for (char letter = 'A'; letter <= 'Z'; letter++) {
      texts.add(String.valueOf(letter));
    }
    return new Alphabet(texts);
  }

  /** The letters A to Z. */
  public static Alphabet english() {
    return ENGLISH;
  }

  /**
   * An alphabet of 1 to 64 letters, in the order given. A letter has up to four characters.
   *
   * @throws IllegalArgumentException if a letter is repeated or is not made of letters
   */
  public static Alphabet of(String... letters) {
    if (letters.length == 0 || letters.length > MAX_LETTERS) {
      throw new IllegalArgumentException(
          "an alphabet has 1 to " + MAX_LETTERS + " letters, not " + letters.length);
    }
    List<String> texts = new ArrayList<>();
    boolean turkic = Arrays.asList(letters).contains("ı");
    for (String letter : letters) {
      String text =
          upperCaseLetter(turkic ? letter.replace('i', 'İ').replace("İ\u0307", "İ") : letter);
      if (texts.contains(text)) {
        throw new IllegalArgumentException("the letter " + text + " is listed twice");
      }
      texts.add(text);
    }
    return new Alphabet(texts);
  }

  private static String upperCaseLetter(String letter) {
    char[] text = Folding.compose(letter).toCharArray();
    boolean sound = text.length > 0 && text.length <= MAX_LETTER_LENGTH;
    for (int i = 0; sound && i < text.length; i++) {
      boolean joiner = text[i] == '·' || Character.getType(text[i]) == Character.NON_SPACING_MARK;
      sound = Character.isLetter(text[i]) || (i > 0 && joiner);
      text[i] = Character.toUpperCase(text[i]);
    }
    if (!sound) {
      throw new IllegalArgumentException(Text.quote(letter) + " cannot be a letter");
    }
    return Folding.compose(new String(text));
  }

  /** How many letters there are. */
  public int size() {
    return letters.length;
  }

  /** Every letter, in order. */
  public List<Letter> letters() {
    return letterList;
  }

  /**
   * The letters of a row of tiles, such as {@code "CAT"}, {@code "c a t"} or {@code "[CH] E"}. Here
   * only brackets make a letter of several characters, since C and H may lie side by side.
   *
   * @throws IllegalArgumentException if the text holds anything but letters and white space
   */
  public Letters letters(String row) {
    return Letters.of(this, sequence(row));
  }

  /**
   * Reads a row of tiles as {@link #letters(String)} does, but keeps their order.
   *
   * @throws IllegalArgumentException if the text holds anything but letters and white space
   */
  public List<Letter> sequence(String row) {
    List<Letter> sequence = new ArrayList<>();
    String text = folding.fold(row);
    for (int at = 0, end; at < text.length(); at = end) {
      end = Text.endOfTile(text, at);
      if (!Text.isSpace(text.charAt(at))) {
        sequence.add(letter(text.substring(at, end)));
      }
    }
    return Collections.unmodifiableList(sequence);
  }

  /**
   * The one letter that the text spells, such as {@code "e"}, {@code "CH"} or {@code "[CH]"}.
   *
   * @throws IllegalArgumentException if it is not exactly one letter of this alphabet
   */
  public Letter letter(String text) {
    Optional<Word> word = tryWord(text);
    if (!word.isPresent() || word.get().length() != 1) {
      throw new IllegalArgumentException(Text.quote(text) + " is not a letter of this alphabet");
    }
    return word.get().letterAt(0);
  }

  /**
   * Spells typed text in this alphabet. Whether it is a real word is for a {@link Lexicon} to say.
   *
   * @throws IllegalArgumentException if it is empty, is longer than {@link Word#MAX_LENGTH} or
   *     holds anything but letters
   */
  public Word word(String text) {
    byte[] codes = encode(text);
    if (codes == null) {
      throw new IllegalArgumentException(Text.quote(text) + " is not made of this game's letters");
    }
    if (codes.length > Word.MAX_LENGTH) {
      throw new IllegalArgumentException(
          Text.quote(text) + " is longer than the limit of " + Word.MAX_LENGTH + " letters");
    }
    return new Word(this, codes);
  }

  /** As {@link #word}, but empty where that would throw. */
  public Optional<Word> tryWord(String text) {
    byte[] codes = encode(text);
    return codes == null || codes.length > Word.MAX_LENGTH
        ? Optional.empty()
        : Optional.of(new Word(this, codes));
  }

  Letter letterAt(int code) {
    return letters[code];
  }

  List<String> texts() {
    return texts;
  }

  byte[] codeOfChar() {
    return codeOfChar;
  }

  void checkSame(Alphabet other) {
    if (!equals(other)) {
      throw new IllegalArgumentException("the alphabets differ: " + this + " and " + other);
    }
  }

  /** The text's letters by index, however many; null if it is empty or holds anything else. */
  byte @Nullable [] encode(String text) {
    byte[] codes = new byte[text.length()];
    for (int i = 0; i < codes.length; i++) {
      char c = text.charAt(i);
      codes[i] = c < codeOfChar.length ? codeOfChar[c] : NONE;
      if (codes[i] == NONE) {
        return tokenise(withoutBrackets(folding.fold(text)));
      }
    }
    return codes.length == 0 ? null : codes;
  }

  /** Drops the brackets around whole letters, so that {@code [CH]ICO} reads as CHICO. */
  private String withoutBrackets(String folded) {
    String bare = folded;
    for (int i = 0; i < letters.length && bare.indexOf('[') >= 0; i++) {
      bare = bare.replace("[" + texts.get(i) + "]", texts.get(i));
    }
    return bare;
  }

  private byte @Nullable [] tokenise(String folded) {
    byte[] codes = new byte[folded.length()];
    int count = 0;
    for (int at = 0; at < folded.length(); ) {
      Letter letter = longestLetterAt(folded, at);
      if (letter == null) {
        return null;
      }
      codes[count++] = (byte) letter.index();
      at += letter.text().length();
    }
    return count == 0 ? null : Arrays.copyOf(codes, count);
  }

  private @Nullable Letter longestLetterAt(String folded, int at) {
    Letter longest = null;
    for (Letter letter : letters) {
      if (folded.startsWith(letter.text(), at)
          && (longest == null || letter.text().length() > longest.text().length())) {
        longest = letter;
      }
    }
    return longest;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Alphabet that && texts.equals(that.texts));
  }

  @Override
  public int hashCode() {
    return texts.hashCode();
  }

  /** The letters in order, as a row of tiles. */
  @Override
  public String toString() {
    return Text.join("", letters());
  }
}
