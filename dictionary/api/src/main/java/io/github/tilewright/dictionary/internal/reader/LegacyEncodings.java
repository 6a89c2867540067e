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
 * Guesses a one-byte encoding, for text that is not Unicode. Only those that can write the whole
 * alphabet stand, and each window of the file narrows them to the ones that read most letters of
 * it. If those that are left disagree, nothing is guessed.
 */
final class LegacyEncodings {
  /** Latin-1 with Windows's additions. Where it can write the alphabet, it has no rival. */
  private static final String WESTERN = "windows-1252";

  private static final ImmutableList<String> OTHERS =
      ImmutableList.of(
          "ISO-8859-2", "windows-1250", "windows-1254", "windows-1251", "KOI8-R", "windows-1253");

  /** A Latin letter with an accent, or a curly quote, as UTF-8 writes it. */
  private static final Pattern UTF_8_LETTER =
      Pattern.compile("[\\xC3-\\xC5][\\x80-\\xBF]|\\xE2\\x80|\\xCC[\\x80-\\x8F]");

  /** Not a character, or a capital inside a word: the mark of Mac or DOS text, as in cafŽ. */
  private static final Pattern MISREAD =
      Pattern.compile("[\\x80-\\x9F\\uFFFD]|(?<=[a-z]{2})[\\p{Lu}&&[^A-Z]]");

  /** Another script read as Latin is nothing but accents. */
  private static final Pattern ALL_ACCENTS = Pattern.compile("[\\xC0-\\xFF]{5}");

  private final String letters;
  private List<Charset> candidates = ImmutableList.of();
  private String fault = "";

  LegacyEncodings(String letters) {
    this.letters = letters;
  }

  static boolean holdsUtf8(String bytes) {
    return UTF_8_LETTER.matcher(bytes).find();
  }

  /** Decodes bytes that stand one to a character, up to the first that is in doubt. */
  String decode(String bytes) {
    List<Charset> standing = candidates.isEmpty() ? ableToWriteTheAlphabet() : candidates;
    if (standing.isEmpty()) {
      int first = CharMatcher.ascii().negate().indexIn(bytes);
      return cut(bytes, first, "this is not UTF-8, and no common encoding has these letters");
    }
    candidates = fittest(standing, bytes);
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
    List<Charset> western = able(ImmutableList.of(WESTERN));
    return western.isEmpty() ? able(OTHERS) : western;
  }

  private List<Charset> able(List<String> names) {
    return names.stream()
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .filter(charset -> charset.newEncoder().canEncode(letters))
        .collect(toList());
  }

  private List<Charset> fittest(List<Charset> standing, String bytes) {
    Map<Charset, Long> fits = Maps.toMap(standing, charset -> fit(read(bytes, charset)));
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
