package io.github.tilewright.dictionary.internal.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Guesses a one-byte encoding, for text that is not Unicode. The candidates are the encodings that
 * can write the whole alphabet. After each chunk of the file, only the candidates that decode the
 * most bytes as letters of the alphabet are kept. If the remaining ones read the text differently,
 * the file is refused.
 */
final class LegacyEncodings {
  /** Latin-1 with Windows's additions. If it can write the alphabet, no other is tried. */
  private static final String WESTERN = "windows-1252";

  private static final ImmutableList<String> OTHERS =
      ImmutableList.of(
          "ISO-8859-2", "windows-1250", "windows-1254", "windows-1251", "KOI8-R", "windows-1253");

  /** A Latin letter with an accent, or a curly quote, as UTF-8 writes it. */
  private static final Pattern UTF_8_LETTER =
      Pattern.compile("[\\xC3-\\xC5][\\x80-\\xBF]|\\xE2\\x80|\\xCC[\\x80-\\x8F]");

  /** What Mac or DOS text becomes when misread: a control code, or a capital as in cafŽ. */
  private static final Pattern MISREAD =
      Pattern.compile("[\\x80-\\x9F\\uFFFD]|(?<=[a-z]{2})[\\p{Lu}&&[^A-Z]]");

  /** What Cyrillic or Greek text becomes when misread as Latin: a run of accented letters. */
  private static final Pattern ALL_ACCENTS = Pattern.compile("[\\xC0-\\xFF]{5}");

  private final String letters;
  private List<Charset> candidates = ImmutableList.of();
  private boolean inUse;
  private String fault = "";

  LegacyEncodings(String letters) {
    this.letters = letters;
  }

  static boolean holdsUtf8(String bytes) {
    return UTF_8_LETTER.matcher(bytes).find();
  }

  /**
   * Decodes bytes, passed as one char each. At the first doubtful byte, the text is cut and ends
   * with {@link Decoder#UNREADABLE}.
   */
  String decode(String bytes) {
    inUse = true;
    List<Charset> remaining = candidates.isEmpty() ? ableToWriteTheAlphabet() : candidates;
    if (remaining.isEmpty()) {
      int first = CharMatcher.ascii().negate().indexIn(bytes);
      return cut(
          bytes, first, "this is not UTF-8, and no common encoding of this JVM has these letters");
    }
    candidates = fittest(remaining, bytes);
    String text = read(bytes, best());
    for (Charset rival : candidates) {
      int agreed = Strings.commonPrefix(text, read(bytes, rival)).length();
      if (agreed < text.length()) {
        return cut(text, agreed, "this could be " + best() + " or " + rival + " text");
      }
    }
    Matcher mixed = UTF_8_LETTER.matcher(bytes);
    if (mixed.find()) {
      return cut(text, mixed.start(), "this line is UTF-8, but earlier ones are not");
    }
    for (Pattern sign : ImmutableList.of(MISREAD, ALL_ACCENTS)) {
      Matcher misread = sign.matcher(text);
      if (misread.find()) {
        return cut(text, misread.start(), "this is neither UTF-8 nor " + best() + " text");
      }
    }
    return text;
  }

  boolean isInUse() {
    return inUse;
  }

  String warning() {
    return "the file is not UTF-8, so it was read as "
        + best()
        + "; if that is wrong, set the encoding option";
  }

  Charset best() {
    return candidates.get(0);
  }

  String fault() {
    return fault;
  }

  private String cut(String text, int at, String why) {
    fault = fault.isEmpty() ? why : fault;
    return text.substring(0, at) + Decoder.UNREADABLE;
  }

  private List<Charset> ableToWriteTheAlphabet() {
    // A GraalVM image has only Latin-1, unless it was built with all the charsets.
    List<Charset> western =
        able(ImmutableList.of(Charset.isSupported(WESTERN) ? WESTERN : ISO_8859_1.name()));
    return western.isEmpty() ? able(OTHERS) : western;
  }

  private List<Charset> able(List<String> names) {
    return names.stream()
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .filter(charset -> charset.newEncoder().canEncode(letters))
        .collect(toList());
  }

  private List<Charset> fittest(List<Charset> remaining, String bytes) {
    Map<Charset, Long> fits = Maps.toMap(remaining, charset -> fit(read(bytes, charset)));
    return ImmutableList.copyOf(
        Maps.filterValues(fits, Collections.max(fits.values())::equals).keySet());
  }

  private long fit(String text) {
    return text.chars()
        .filter(c -> c >= 0x80 && letters.indexOf(Character.toUpperCase(c)) >= 0)
        .count();
  }

  private static String read(String bytes, Charset charset) {
    return new String(bytes.getBytes(ISO_8859_1), charset);
  }
}
