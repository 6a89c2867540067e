package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Chooses a file's layout: the one that the options ask for, or else the one that it shows. */
final class Layouts {
  private Layouts() {}

  static Layout choose(Sample sample, ReadOptions options, Tally tally) throws IOException {
    if (options.column().isPresent()) {
      Optional<Layout> key = QuotedLayout.under(options.column().get(), sample, tally);
      return key.isPresent() ? key.get() : TableGuess.insist(sample, options, tally);
    }
    if (!options.form().isPresent()) {
      return sample.size() == 0 ? LineLayout.plain(sample, tally) : guess(sample, options, tally);
    }
    return switch (options.form().get()) {
      case PLAIN -> LineLayout.plain(sample, tally);
      case DEFINITIONS -> LineLayout.definitions(sample, tally);
      case COUNTS -> LineLayout.counts(sample, tally);
      case MARKED -> LineLayout.marked(sample, tally);
      case TABLE -> TableGuess.insist(sample, options, tally);
      case INLINE, ALL -> InlineLayout.insist(sample, options);
      case JSON -> QuotedLayout.insist(sample, tally);
      case KWG, PACKED -> throw new IllegalArgumentException("this form is not text");
    };
  }

  /** Code and markup are easy to recognise, so they are tried before separators and spaces. */
  private static Layout guess(Sample sample, ReadOptions options, Tally tally) throws IOException {
    Optional<Layout> quoted = QuotedLayout.guess(sample, tally);
    if (quoted.isPresent() && !((QuotedLayout) quoted.get()).code()) {
      return quoted.get();
    }
    if (options.separator().isPresent()
        || !(quoted.isPresent() || LineLayout.isMarked(sample, tally))) {
      return guessFromSeparators(sample, options, tally);
    }
    Optional<Layout> former = asVersionOneRead(sample, options, tally.blank());
    if (former.orElse(null) instanceof TableLayout table && !table.header().isEmpty()) {
      return guessFromSeparators(
          sample, options, tally); // A table with a header takes priority over code and markup.
    }
    former.ifPresent(tally::formerly);
    return quoted.isPresent() ? quoted.get() : LineLayout.marked(sample, tally);
  }

  private static Optional<Layout> asVersionOneRead(
      Sample sample, ReadOptions options, Tally tally) {
    try {
      return Optional.of(guessFromSeparators(sample, options, tally));
    } catch (WordListException refused) {
      return Optional.empty();
    }
  }

  /** Saved games depend on this guess: it must go on finding the words that it found in 1.0. */
  private static Layout guessFromSeparators(Sample sample, ReadOptions options, Tally tally)
      throws WordListException {
    OtherFormats.refuseOtherText(sample);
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
}
