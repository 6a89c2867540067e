package io.github.tilewright.dictionary.internal;

/** Facts about writing systems. They are code-point ranges, since TeaVM has no UnicodeScript. */
public final class Scripts {
  /** The first and last character of each range of scripts whose marks are spelling. */
  private static final char[] SPELLED_WITH_MARKS = {
    0x0780, 0x07BF, // Thaana
    0x0900, 0x109F, // Devanagari to Sinhala, Thai, Lao, Tibetan and Myanmar
    0x1700, 0x17FF, // the Philippine scripts and Khmer
    0x1900, 0x1AAF, // Limbu to Tai Tham
    0x1B00, 0x1C4F, // Balinese to Lepcha
    0xA800, 0xABFF, // Syloti Nagri to Meetei Mayek
  };

  /** Each group holds the forms of one letter, in upper case. */
  private static final String[] VARIANTS = {
    "\u05DB\u05DA", // Hebrew kaf and its final form
    "\u05DE\u05DD", // mem
    "\u05E0\u05DF", // nun
    "\u05E4\u05E3", // pe
    "\u05E6\u05E5", // tsadi
    "\u0643\u06A9", // Arabic and Persian kaf
    "\u064A\u06CC\u0649", // Arabic, Persian and dotless yeh
    "\u0647\u06C1\u06D5", // Arabic and Urdu heh, and the heh that carries a Persian hamza
    "\u0627\u0671", // alef and alef wasla
    "ŞȘ", // a cedilla and a comma below
    "ŢȚ",
    "\u0110\u00D0", // D with a stroke and eth, whose capitals look alike
    "ʼ'’", // the apostrophe, which is a tile in Ukrainian
  };

  private static final String WITH_VARIANTS = String.join("", VARIANTS);

  private Scripts() {}

  /** Whether a character is written on or around the one before it. */
  public static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /**
   * Whether a character is a vowel sign, or another mark without which a word is a different one.
   */
  public static boolean isSpellingMark(char c) {
    for (int i = 0; i < SPELLED_WITH_MARKS.length && c >= SPELLED_WITH_MARKS[i]; i += 2) {
      if (c <= SPELLED_WITH_MARKS[i + 1]) {
        return isMark(c);
      }
    }
    return false;
  }

  /** Whether a character only changes the shape of the Arabic or Indic letter before it. */
  static boolean isShaping(char before, char c) {
    boolean joinerOrTatweel = c == 0x200C || c == 0x200D || c == 0x0640;
    return joinerOrTatweel && before >= 0x0600 && before <= 0x0DFF;
  }

  /** Every form of an upper-case letter; empty if it has only one. */
  static String formsOf(char letter) {
    if (WITH_VARIANTS.indexOf(letter) < 0) {
      return "";
    }
    for (String forms : VARIANTS) {
      if (forms.indexOf(letter) >= 0) {
        return forms;
      }
    }
    return "";
  }

  /** Whether a letter is of Hebrew, Arabic or one of the scripts that Unicode puts beside them. */
  public static boolean isRightToLeft(char letter) {
    return letter >= 0x0590 && letter <= 0x08FF;
  }
}
