package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Chooses a file's layout: the one that the options ask for, or else the one that it shows. */
final class Layouts {
  private static final Pattern AFFIX_FLAGS = Pattern.compile("[^\\s/]++/[^\\s/]++(\\s.*)?");
  private static final Pattern STEM_COUNT = Pattern.compile("[1-9][0-9]*+(\\s.*)?");
  private static final Pattern MARKUP = Pattern.compile("<[?!a-zA-Z][^>]*+>");

  private static final Pattern LONE_HEADER =
      Pattern.compile(
          "(?i)(?=.*word)(?=.*[\t;|,])(\\W*+(word|count|frequency|rank|id|note|definition)s?){2,9}\\W*+");

  private Layouts() {}

  static Layout choose(Sample sample, ReadOptions options, Tally tally) throws WordListException {
    Form form = options.column().isPresent() ? Form.TABLE : options.form().orElse(null);
    if (form == null) {
      return guess(sample, options, tally);
    }
    return switch (form) {
      case PLAIN -> LineLayout.plain(sample, tally);
      case DEFINITIONS -> LineLayout.definitions(sample, tally);
      case COUNTS -> LineLayout.counts(sample, tally);
      case TABLE -> TableGuess.insist(sample, options, tally);
      case INLINE -> InlineLayout.insist(sample, options);
      case JSON -> new JsonLayout(sample.below(JsonLayout::opens).firstNumber());
    };
  }

  private static Layout guess(Sample sample, ReadOptions options, Tally tally)
      throws WordListException {
    if (sample.size() == 0) {
      return LineLayout.plain(sample, tally);
    }
    Sample json = sample.below(JsonLayout::opens);
    if (JsonLayout.opens(json.first())) {
      return new JsonLayout(json.firstNumber());
    }
    refuseOtherFormats(sample);
    List<Character> separators =
        Lists.charactersOf(options.separator().map(String::valueOf).orElse(Csv.SEPARATORS));
    for (char separator : separators) {
      Optional<Layout> found = new TableGuess(sample, separator, tally).withHeader();
      if (found.isPresent()) {
        return found.get();
      }
    }
    for (char separator : separators) {
      Optional<Layout> found = InlineLayout.guess(sample, separator);
      found = found.isPresent() ? found : new TableGuess(sample, separator, tally).withoutHeader();
      if (found.isPresent()) {
        return found.get();
      }
    }
    return LineLayout.guess(sample, tally);
  }

  private static void refuseOtherFormats(Sample sample) throws WordListException {
    int flagged = sample.count(line -> AFFIX_FLAGS.matcher(line.text()).matches());
    boolean counted = STEM_COUNT.matcher(sample.first().text()).matches();
    if (counted ? 20 * flagged > sample.size() : flagged > 1 && 3 * flagged > sample.size()) {
      throw new WordListException(
          "this is a Hunspell dictionary: it holds stems with affix flags, so most words are"
              + " missing without its .aff file. See the Hunspell example in examples/embedding");
    }
    if (sample.size() == 1 && LONE_HEADER.matcher(sample.first().text()).matches()) {
      throw new WordListException("the file holds no words, only a table's header");
    }
    if (MARKUP.matcher(sample.first().text()).lookingAt()) {
      throw new WordListException("this is HTML or XML, not a word list; save it as plain text");
    }
  }
}
