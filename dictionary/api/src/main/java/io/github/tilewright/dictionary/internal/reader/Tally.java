package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.WordPile;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells each entry or skips it, and keeps the counts for the report. */
final class Tally {
  private static final int PROGRESS_STEP = 100_000;
  private static final int MAX_EXAMPLES = 3;
  private static final int MAX_EXAMPLE_LENGTH = 100;

  /** Past this, no folding can bring an entry within the limit. */
  private static final int HOPELESS_LENGTH = 16 * Limits.LETTERS;

  private final Speller speller;
  private final ReadOptions options;
  private final WordPile pile = new WordPile();
  private final Multiset<Reason> skipped = EnumMultiset.create(Reason.class);
  private final ListMultimap<Reason, ReadReport.Example> examples = ArrayListMultimap.create();
  private final List<String> warnings = new ArrayList<>();
  private int entries;
  private int capitalised;
  private String firstCapitalised = "";

  Tally(Speller speller, ReadOptions options) {
    this.speller = speller;
    this.options = options;
  }

  void add(int line, String entry) throws WordListException {
    if (entry.length() > HOPELESS_LENGTH) {
      skip(Reason.TOO_LONG, line, entry);
      return;
    }
    byte[] codes = speller.spell(Shapes.withoutMarks(entry));
    boolean capital = Shapes.hasCapital(entry);
    if (codes == null) {
      skip(Reason.of(entry), line, entry);
    } else if (codes.length > Limits.LETTERS) {
      skip(Reason.TOO_LONG, line, entry);
    } else if (capital && options.dropNames()) {
      skip(Reason.NAME, line, entry);
    } else {
      count();
      pile.add(codes);
      if (capital && capitalised++ == 0) {
        firstCapitalised = Text.quote(entry) + " on line " + line;
      }
    }
  }

  /** Hands the caller an entry's definition, if it asked for them and the entry is kept. */
  void define(String entry, String definition) {
    if (options.definitions().isPresent() && !definition.isEmpty()) {
      byte[] codes = codesIfKept(entry);
      if (codes != null) {
        options.definitions().get().accept(speller.write(codes), definition);
      }
    }
  }

  private byte @Nullable [] codesIfKept(String entry) {
    if (entry.length() > HOPELESS_LENGTH || (options.dropNames() && Shapes.hasCapital(entry))) {
      return null;
    }
    byte[] codes = speller.spell(Shapes.withoutMarks(entry));
    return codes == null || codes.length > Limits.LETTERS ? null : codes;
  }

  void skip(Reason reason, int line, String entry) throws WordListException {
    count();
    if (skipped.add(reason, 1) < MAX_EXAMPLES) {
      String start = entry.substring(0, Math.min(entry.length(), MAX_EXAMPLE_LENGTH));
      examples.put(reason, new Report.Quoted(line, start));
    }
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  private void count() throws WordListException {
    if (++entries > Limits.ENTRIES) {
      throw new WordListException(
          "the list has more than the limit of " + Text.number(Limits.ENTRIES) + " entries");
    }
    if (entries % PROGRESS_STEP == 0) {
      options.progress().accept(entries);
    }
  }

  WordListReader.Result finish(Layout layout, Charset encoding) throws WordListException {
    List<ReadReport.Skip> skips = new ArrayList<>();
    for (Reason reason : skipped.elementSet()) {
      skips.add(
          new Report.Skipped(
              reason, skipped.count(reason), ImmutableList.copyOf(examples.get(reason))));
    }
    int kept = entries - skipped.size();
    if (kept == 0) {
      throw new WordListException(
          skips.isEmpty()
              ? "the file holds no words"
              : "the file holds no words, read as "
                  + layout.description()
                  + "; "
                  + Text.join("; ", skips));
    }
    warnOfOddCounts(kept);
    Dawg words = pile.toDawg(speller.letters().size());
    return new WordListReader.Result(
        words,
        new Report(
            layout.form(),
            layout.description(),
            encoding,
            words.size(),
            kept - words.size(),
            ImmutableList.copyOf(skips),
            ImmutableList.copyOf(warnings)));
  }

  private void warnOfOddCounts(int kept) {
    if (capitalised > 0 && capitalised < kept) {
      warn(
          "the list mixes cases, with a capital in "
              + Text.number(capitalised)
              + " of its entries, such as "
              + firstCapitalised
              + "; if those are names, set the drop-names option");
    }
    if (skipped.size() - skipped.count(Reason.NAME) - skipped.count(Reason.TITLE) > kept) {
      warn("most entries were skipped; check the alphabet, and the form and encoding options");
    }
  }
}
