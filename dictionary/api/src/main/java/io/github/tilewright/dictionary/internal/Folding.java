package io.github.tilewright.dictionary.internal;

import java.text.Normalizer;
import java.util.Locale;

/** Turns typed text into an alphabet's own upper-case characters, whatever the default locale. */
public final class Folding {
  /** The most combining marks in a row that Unicode's Stream-Safe Text Format allows. */
  private static final int MAX_MARKS = 30;

  private static final char COMMA_BELOW = 0x0326;
  private static final char CEDILLA = 0x0327;

  private final String characters;

  /** An alphabet with a dotted capital I is Turkic: there, i and ı are different letters. */
  private final boolean turkic;

  /**
   * Whether to fold as Tilewright 1.1 did, for the games that were saved on its reading of a list.
   * It took every non-spacing mark for an accent, and knew no other forms of a letter.
   */
  private final boolean former;

  Folding(String characters, boolean former) {
    this.characters = characters;
    this.turkic = characters.indexOf('İ') >= 0;
    this.former = former;
  }

  /** Folds what can be folded, and leaves any other character for the caller to find. */
  String fold(String text) {
    // Unicode composes Latvian Ķ and Ļ only from a cedilla, though they are drawn with a comma.
    String composed =
        compose(former || belongs(COMMA_BELOW) ? text : text.replace(COMMA_BELOW, CEDILLA));
    StringBuilder folded = new StringBuilder(composed.length());
    for (int i = 0; i < composed.length(); i++) {
      char c = composed.charAt(i);
      boolean optional =
          i > 0 && (isAccent(c) || (!former && Scripts.isShaping(composed.charAt(i - 1), c)));
      if (!optional || belongs(c)) {
        append(folded, c);
      }
    }
    return folded.toString();
  }

  /**
   * Normalises to NFC. Marks after the first 30 in a row are dropped, since normalising a long run
   * takes quadratic time.
   */
  public static String compose(String text) {
    if (isAscii(text)) {
      return text; // This spares a fresh JVM the loading of Unicode's tables.
    }
    StringBuilder bounded = new StringBuilder(text.length());
    for (int at = 0, marks = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      marks = Scripts.isMark(c) ? marks + 1 : 0;
      if (marks <= MAX_MARKS) {
        bounded.appendCodePoint(c);
      }
      at += Character.charCount(c);
    }
    return Normalizer.normalize(bounded, Normalizer.Form.NFC);
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the text is sure to fold as it did in Tilewright 1.1. This quick test passes most
   * Latin, Greek and Cyrillic words.
   */
  static boolean isSurelyAsFormerly(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean ascii = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      boolean european = (c >= 'À' && c <= 'ž') || (c >= 'Ά' && c <= 'ώ') || (c >= 'Ѐ' && c <= 'ӹ');
      if (!ascii && !(european && Scripts.formsOf(Character.toUpperCase(c)).isEmpty())) {
        return false;
      }
    }
    return true;
  }

  /** The upper case of one character, with no accent removed. */
  private char upper(char c) {
    return turkic && c == 'i' ? 'İ' : Character.toUpperCase(c);
  }

  private boolean belongs(char c) {
    return characters.indexOf(c) >= 0;
  }

  private boolean isAccent(char c) {
    return Character.getType(c) == Character.NON_SPACING_MARK
        && (former || !Scripts.isSpellingMark(c));
  }

  private void append(StringBuilder folded, char c) {
    char upper = upper(c);
    String plainer = belongs(upper) ? "" : plainer(c);
    if (plainer.isEmpty()) {
      folded.append(upper);
    }
    for (int i = 0; i < plainer.length(); i++) {
      append(folded, plainer.charAt(i));
    }
  }

  /**
   * The form of a letter that the alphabet has, or else the letter with one accent fewer or its
   * ligature undone; empty if it is plain already.
   */
  private String plainer(char c) {
    char upper = Character.toUpperCase(c);
    String forms = former ? "" : Scripts.formsOf(upper);
    for (int i = 0; i < forms.length(); i++) {
      if (belongs(forms.charAt(i))) {
        return forms.substring(i, i + 1);
      }
    }
    return switch (upper) {
      case 'ß', 'ẞ' -> "SS";
      case 'Œ' -> "OE";
      case 'Æ' -> "AE";
      case 'Ø' -> "O";
      case 'Ł' -> "L";
      case 'Đ' -> "D";
      case 'Î' -> "i"; // In Turkish, Î is the dotted İ with a circumflex.
      case '•', '‧', '∙' -> "·";
      case 'ª', 'º' -> ""; // These mark abbreviations: nº is not NO.
      default -> Character.isLetter(c) || Scripts.isSpellingMark(c) ? decomposed(c) : "";
    };
  }

  private String decomposed(char c) {
    String whole = String.valueOf(c);
    String parts = Normalizer.normalize(whole, Normalizer.Form.NFKD);
    if (parts.equals(whole)) {
      String upper = whole.toUpperCase(Locale.ROOT);
      return upper.length() > 1 ? upper : "";
    }
    // A ligature or a presentation form keeps its accent for now: ǆ is D and Ž.
    String ordinary = Normalizer.normalize(parts, Normalizer.Form.NFC);
    if (!former && !ordinary.equals(whole) && !isAccent(ordinary.charAt(ordinary.length() - 1))) {
      return ordinary;
    }
    char last = parts.charAt(parts.length() - 1);
    String rest = parts.substring(0, parts.length() - 1);
    rest = rest.length() > 1 ? Normalizer.normalize(rest, Normalizer.Form.NFC) : rest;
    return isAccent(last) ? rest : rest + last;
  }
}
