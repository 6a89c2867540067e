package io.github.tilewright.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.dictionary.internal.Folding;
import io.github.tilewright.dictionary.internal.Scripts;
import io.github.tilewright.dictionary.internal.Speller;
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
 * accent is kept if the accented letter is in the alphabet, whether it is typed as one character or
 * two. Other accents are removed. Unless the alphabet has them, ß becomes SS and œ becomes OE. In
 * an alphabet that has İ, i and ı are different letters. A letter's other form, such as a Hebrew
 * final, is that letter unless the alphabet has both. The vowel signs of the Indic and South-East
 * Asian scripts never fold away: each is a letter or a part of one.
 *
 * <p>Within a word the longest letter wins, so Spanish CHICO has four letters. Except in Spanish
 * and Catalan, brackets or a word list can split such a letter into shorter ones; see {@link
 * Spelling}.
 *
 * <p>Two alphabets are equal when they have the same letters in the same order.
 */
public final class Alphabet {
  private static final int MAX_LETTERS = 64;
  private static final int MAX_LETTER_LENGTH = 4;
  private static final Alphabet ENGLISH = aToZ();

  private final List<String> texts;
  private final Letter[] letters;
  private final List<Letter> letterList;
  private final Speller speller;

  private Alphabet(List<String> texts) {
    this.texts = texts;
    this.speller = new Speller(texts);
    this.letters = new Letter[texts.size()];
    this.letterList = Collections.unmodifiableList(Arrays.asList(letters));
    for (int i = 0; i < letters.length; i++) {
      letters[i] = new Letter(this, i, texts.get(i));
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
   * An alphabet of 1 to 64 letters, in the order given. A letter has up to four characters. It may
   * be or hold a vowel sign, or an apostrophe, which is then written ʼ.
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
    char[] text = Folding.compose(letter).replace('\'', 'ʼ').replace('’', 'ʼ').toCharArray();
    boolean sound = text.length > 0 && text.length <= MAX_LETTER_LENGTH;
    for (int i = 0; sound && i < text.length; i++) {
      boolean joiner = text[i] == '·' || Character.getType(text[i]) == Character.NON_SPACING_MARK;
      sound = Character.isLetter(text[i]) || Scripts.isSpellingMark(text[i]) || (i > 0 && joiner);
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

  /** Whether words run from right to left, as in Hebrew, and a grid's columns should too. */
  public boolean isRightToLeft() {
    for (String text : texts) {
      if (Scripts.isRightToLeft(text.charAt(0))) {
        return true;
      }
    }
    return false;
  }

  /** Every letter, in order. */
  @JsonValue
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
    String text = speller.fold(row);
    for (int at = 0, end; at < text.length(); at = end) {
      if (Text.isSpace(text.charAt(at))) {
        end = at + 1;
        continue;
      }
      // A letter with its vowel signs may spell more than one tile, so add each.
      end = Text.endOfTile(text, at);
      String face = text.substring(at, end);
      byte[] codes = speller.spell(face);
      if (codes == null) {
        throw notALetter(face);
      }
      for (byte code : codes) {
        sequence.add(letters[code]);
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
      throw notALetter(text);
    }
    return word.get().letterAt(0);
  }

  private static IllegalArgumentException notALetter(String text) {
    return new IllegalArgumentException(Text.quote(text) + " is not a letter of this alphabet");
  }

  /**
   * Spells typed text in this alphabet. Whether it is a real word is for a {@link Lexicon} to say.
   * For the words of a game use {@link Spelling#word}, which knows how its list spells them.
   *
   * @throws IllegalArgumentException if it is empty, is longer than {@link Word#MAX_LENGTH} or
   *     holds anything but letters
   */
  public Word word(String text) {
    byte[] codes = speller.spell(text);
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
    byte[] codes = speller.spell(text);
    return codes == null || codes.length > Word.MAX_LENGTH
        ? Optional.empty()
        : Optional.of(new Word(this, codes));
  }

  Letter letterAt(int code) {
    return letters[code];
  }

  Speller speller() {
    return speller;
  }

  void checkSame(Alphabet other) {
    if (!equals(other)) {
      throw new IllegalArgumentException("the alphabets differ: " + this + " and " + other);
    }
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
