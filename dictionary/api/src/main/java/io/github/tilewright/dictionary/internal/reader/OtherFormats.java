package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.reading.WordListException;
import java.util.Map;
import java.util.regex.Pattern;

/** Refuses the files that people mistake for word lists, and says what each one is. */
final class OtherFormats {
  private static final ImmutableMap<String, String> SIGNATURES =
      ImmutableMap.of(
          "PK\3\4", "a zip archive or an office document",
          "\u00d0\u00cf\u0011\u00e0", "an office document",
          "%PDF-", "a PDF document",
          "{\\rtf", "a rich-text document",
          "BZh91AY", "a bzip2 archive",
          "\u00fd7zXZ", "an xz archive",
          "SQLite format 3\0", "a SQLite database");

  private static final Pattern STEM_COUNT = Pattern.compile("[1-9][0-9]*+(\\s.*)?");
  private static final Pattern MARKUP = Pattern.compile("<[?!a-zA-Z][^>]*+>");
  private static final Pattern LONE_HEADER =
      Pattern.compile(
          "(?i)(?=.*word)(?=.*[\t;|,])(\\W*+(word|count|frequency|rank|id|note|definition)s?){2,9}\\W*+");

  private OtherFormats() {}

  /**
   * Refuses .kad and .kbwg files. Their layout is much like a KWG's, so only the extension
   * identifies them.
   */
  static void refuseKwgRelatives(String fileName) throws WordListException {
    String advice = "; read the lexicon's .kwg file or its text instead";
    if (hasExtension(fileName, "kad")) {
      throw new WordListException(
          "a .kad file holds alphagrams, the sorted letters of words, and not the words" + advice);
    }
    if (hasExtension(fileName, "kbwg")) {
      throw new WordListException(
          "a .kbwg file is a larger kind of word graph, which cannot be read" + advice);
    }
  }

  static boolean hasExtension(String fileName, String extension) {
    return fileName.matches("(?i).*\\." + extension + "(\\.gz)?");
  }

  /**
   * Refuses archives, documents and databases by their signatures. {@code head} is the first bytes,
   * as one char each.
   */
  static void refuseDocuments(String head) throws WordListException {
    for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
      if (head.startsWith(signature.getKey())) {
        throw new WordListException(
            "this is " + signature.getValue() + ", not text; unpack it or save it as plain text");
      }
    }
  }

  /**
   * Refuses a file with many control characters. {@code head} is the first bytes, as one char each,
   * of a file that is not UTF-16 or UTF-32.
   */
  static void refuseBinary(String head) throws WordListException {
    long controls =
        head.chars().filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1B).count();
    if (20 * controls > head.length() + 20) {
      throw new WordListException(
          "this is a binary file, not text; if it is a KWG, set the form option to kwg");
    }
  }

  /** XML comes first, because its closing tags look like Hunspell's flags. */
  static void refuseOtherText(Sample sample) throws WordListException {
    if (MARKUP.matcher(sample.first().text()).lookingAt()) {
      throw new WordListException(
          "this is HTML or XML, not a word list; save its words as plain text, one to a line");
    }
    refuseHunspell(sample, sample.count(line -> Shapes.hasAffixFlags(line.text())), sample.size());
    if (sample.size() == 1 && LONE_HEADER.matcher(sample.first().text()).matches()) {
      throw new WordListException("the file holds no words, only a table's header");
    }
  }

  /**
   * Refuses a file in which many entries have affix flags. It is called for the sample and again
   * for the whole file, since a Hunspell dictionary may start with many names that have none.
   */
  static void refuseHunspell(Sample top, int flagged, int entries) throws WordListException {
    boolean counted = top.size() > 0 && STEM_COUNT.matcher(top.first().text()).matches();
    if (counted ? 20 * flagged > entries : flagged > 1 && 3 * flagged > entries) {
      throw new WordListException(
          "this is a Hunspell dictionary: it holds stems with affix flags, so most words are"
              + " missing without its .aff file. See the Hunspell example in examples/embedding."
              + " For a game that was saved on its stems without flags, set the form option to"
              + " plain");
    }
  }
}
