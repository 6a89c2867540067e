package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.Ascii;
import io.github.tilewright.dictionary.internal.Text;

/** Why an entry is skipped. */
enum Reason {
  TITLE("as a title, header or total"),
  SPACE("with a space"),
  APOSTROPHE("with an apostrophe"),
  HYPHEN("with a hyphen"),
  DIGIT("with a digit"),
  SYMBOL("with some other symbol"),
  FOREIGN_LETTER("with a letter outside the alphabet"),
  TOO_LONG("as longer than the limit of " + Limits.LETTERS + " letters"),
  NAME("with a capital, as names have"),
  BAD_ROW("in a row with no word or too many cells");

  final String phrase;

  Reason(String phrase) {
    this.phrase = phrase;
  }

  /** Why the alphabet cannot spell an entry. */
  static Reason of(String entry) {
    Reason reason = entry.isEmpty() ? SYMBOL : FOREIGN_LETTER;
    for (int i = 0; i < entry.length(); i++) {
      char c = entry.charAt(i);
      if (Text.isSpace(c)) {
        return SPACE;
      }
      if (reason == FOREIGN_LETTER) {
        reason = of(c);
      }
    }
    return reason;
  }

  private static Reason of(char c) {
    if ("'’`´ʼ".indexOf(c) >= 0) {
      return APOSTROPHE;
    }
    if (Character.getType(c) == Character.DASH_PUNCTUATION) {
      return HYPHEN;
    }
    return Character.isDigit(c) ? DIGIT : Shapes.isLetter(c) ? FOREIGN_LETTER : SYMBOL;
  }

  String code() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
