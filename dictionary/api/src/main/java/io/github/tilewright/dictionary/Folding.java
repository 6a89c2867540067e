package io.github.tilewright.dictionary;

import java.text.Normalizer;
import java.util.Locale;

/** Turns typed text into an alphabet's own upper-case characters, whatever the default locale. */
final class Folding {
  /** Unicode's own bound, for text that is safe to stream. */
  private static final int MAX_ACCENTS = 30;

  private final String characters;

  /** An alphabet with a dotted capital I is Turkic: there, i and ı are different letters. */
  private final boolean turkic;

  Folding(String characters) {
    this.characters = characters;
    this.turkic = characters.indexOf('İ') >= 0;
  }

  /** Folds what can be folded, and leaves any other character for the caller to find. */
  String fold(String text) {
    String composed = compose(text);
    StringBuilder folded = new StringBuilder(composed.length());
    for (int i = 0; i < composed.length(); i++) {
      char c = composed.charAt(i);
      boolean spareAccent =
          Character.getType(c) == Character.NON_SPACING_MARK && i > 0 && !belongs(c);
      if (!spareAccent) {
        append(folded, c);
      }
    }
    return folded.toString();
  }

  /** Composes accents. It drops any past the most a letter can have, which take quadratic time. */
  static String compose(String text) {
    if (isAscii(text)) {
      return text; // This spares a fresh JVM the loading of Unicode's tables.
    }
    StringBuilder bounded = new StringBuilder(text.length());
    for (int at = 0, accents = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      int type = Character.getType(c);
      boolean accent =
          type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
      accents = accent ? accents + 1 : 0;
      if (accents <= MAX_ACCENTS) {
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

  /** The upper case of one character, with no accent removed. */
  char upper(char c) {
    return turkic && c == 'i' ? 'İ' : Character.toUpperCase(c);
  }

  private boolean belongs(char c) {
    return characters.indexOf(c) >= 0;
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

  /** The character with one accent fewer or its ligature undone; empty if it is plain already. */
  private String plainer(char c) {
    return switch (Character.toUpperCase(c)) {
      case 'ß', 'ẞ' -> "SS";
      case 'Œ' -> "OE";
      case 'Æ' -> "AE";
      case 'Ø' -> "O";
      case 'Ł' -> "L";
      case 'Đ' -> "D";
      case 'Î' -> "i"; // In Turkish the circumflex hides a dot.
      case '•', '‧', '∙' -> "·";
      case 'ª', 'º' -> ""; // These mark abbreviations: nº is not NO.
      default -> Character.isLetter(c) ? decomposed(c) : "";
    };
  }

  private String decomposed(char c) {
    String whole = String.valueOf(c);
    String parts = Normalizer.normalize(whole, Normalizer.Form.NFKD);
    if (parts.equals(whole)) {
      String upper = whole.toUpperCase(Locale.ROOT);
      return upper.length() > 1 ? upper : "";
    }
    int last = parts.length() - 1;
    return Character.getType(parts.charAt(last)) == Character.NON_SPACING_MARK
        ? Normalizer.normalize(parts.substring(0, last), Normalizer.Form.NFC)
        : parts;
  }
}
