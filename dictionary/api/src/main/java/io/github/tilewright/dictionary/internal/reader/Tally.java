package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Entries;
import io.github.tilewright.dictionary.internal.Speller;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells each entry or skips it, and keeps the counts for the report. */
final class Tally {
  private static final int PROGRESS_STEP = 100_000;
  private static final int MAX_EXAMPLES = 3;
  private static final int MAX_EXAMPLE_LENGTH = 100;
  private static final String CHECK_OPTIONS =
      "check the alphabet, and the form and encoding options";

  /** An entry with more characters than this is too long, however it is folded. */
  private static final int HOPELESS_LENGTH = 16 * Limits.LETTERS;

  private static final CharMatcher SPACING_MARK =
      CharMatcher.forPredicate(c -> Character.getType(c) == Character.COMBINING_SPACING_MARK);

  private final Speller speller;
  private final ReadOptions options;
  private final Entries spelled;
  private final Multiset<Reason> skipped = EnumMultiset.create(Reason.class);
  private final ListMultimap<Reason, ReadReport.Example> examples = ArrayListMultimap.create();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Leftovers leftovers;
  private Optional<String> formerOptions = Optional.empty();
  private int entries;
  private int withAffixFlags;
  private int capitalised;
  private String firstCapitalised = "";

  Tally(Speller speller, ReadOptions options) {
    this.speller = speller;
    this.options = options;
    this.spelled = new Entries(speller);
    this.leftovers = new Leftovers(speller);
  }

  /** A fresh tally, for trying a guess without keeping its warnings. */
  Tally blank() {
    return new Tally(speller, options);
  }

  ReadOptions options() {
    return options;
  }

  Leftovers leftovers() {
    return leftovers;
  }

  int entries() {
    return entries;
  }

  int withAffixFlags() {
    return withAffixFlags;
  }

  /** Notes that the file has its own sign for a tile, and returns the text that stands for it. */
  String declareTile(String tile) {
    byte[] codes = speller.spell(tile);
    if (!speller.isAmbiguous() || codes == null || codes.length > 1 || tile.length() == 1) {
      return tile;
    }
    spelled.spellsOut(tile);
    return "[" + tile + "]";
  }

  void add(int line, String entry) throws WordListException {
    if (isRuledOut(entry) || !spelled.add(Shapes.withoutMarks(entry))) {
      skipEntry(line, speller.withoutBrackets(entry));
      return;
    }
    count();
    if (Shapes.hasCapital(entry) && capitalised++ == 0) {
      firstCapitalised = Text.quote(entry) + " on line " + line;
    }
  }

  /**
   * As {@link #add}, for a word found in running text. Tilewright 1.1 split it at spacing marks.
   */
  void addFromText(int line, String word) throws WordListException {
    add(line, word);
    if (SPACING_MARK.matchesAnyOf(word)) {
      Shapes.wordsIn(SPACING_MARK.replaceFrom(word, ' ')).forEach(spelled::addFormer);
    }
  }

  private void skipEntry(int line, String entry) throws WordListException {
    skip(reasonAgainst(entry), line, entry);
    withAffixFlags += Shapes.hasAffixFlags(entry) ? 1 : 0;
    // A user who chose the form expects phrases to be skipped.
    if (!(options.form().isPresent() && Shapes.isPhrase(entry))) {
      leftovers.skipped(line, entry);
    }
  }

  boolean keeps(String entry) {
    return codesIfKept(entry) != null;
  }

  private Reason reasonAgainst(String entry) {
    if (entry.length() > HOPELESS_LENGTH) {
      return Reason.TOO_LONG;
    }
    byte[] codes = speller.spell(Shapes.withoutMarks(entry));
    if (codes == null) {
      return Reason.of(entry);
    }
    return codes.length > Limits.LETTERS ? Reason.TOO_LONG : Reason.NAME;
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

  private boolean isRuledOut(String entry) {
    return entry.length() > HOPELESS_LENGTH || (options.dropNames() && Shapes.hasCapital(entry));
  }

  private byte @Nullable [] codesIfKept(String entry) {
    byte[] codes = isRuledOut(entry) ? null : speller.spell(Shapes.withoutMarks(entry));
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

  /** Notes how Tilewright 1.0 read a file that is now read another way. */
  void formerly(Layout layout) {
    formerOptions = Optional.of(layout.options());
  }

  private void count() throws WordListException {
    if (++entries > Limits.ENTRIES) {
      throw Limits.tooManyEntries();
    }
    if (entries % PROGRESS_STEP == 0) {
      options.progress().accept(entries);
    }
  }

  WordListReader.Result finish(String name, Form form, String layout, Charset encoding)
      throws WordListException {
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
                  + layout
                  + "; "
                  + Text.join("; ", skips)
                  + "; "
                  + CHECK_OPTIONS);
    }
    warnOfOddCounts(kept);
    Dawg words = spelled.words();
    warnings.addAll(leftovers.warnings(words));
    return new WordListReader.Result(
        name,
        /* language= */ "",
        words,
        /* fingerprint= */ null,
        spelled.formerWords(),
        new Report(
            form,
            layout,
            encoding,
            words.size(),
            kept - words.size(),
            ImmutableList.copyOf(skips),
            ImmutableList.copyOf(warnings),
            formerOptions));
  }

  private void warnOfOddCounts(int kept) {
    if (capitalised > 0 && 2 * capitalised <= kept) {
      warn(
          "the list mixes cases, with a capital in "
              + Text.number(capitalised)
              + " of its entries, such as "
              + firstCapitalised
              + "; if those are names, set the drop-names option");
    }
    if (skipped.size() - skipped.count(Reason.NAME) - skipped.count(Reason.TITLE) > kept) {
      warn("most entries were skipped; " + CHECK_OPTIONS);
    } else if (skipped.count(Reason.FOREIGN_LETTER) > Math.max(9, kept / 10)) {
      warn(
          Text.number(skipped.count(Reason.FOREIGN_LETTER))
              + " entries were skipped for a letter outside the alphabet; check the"
              + " alphabet, and the encoding option");
    }
    if (skipped.count(Reason.NAME) > kept) {
      warn("most entries hold a capital, and were skipped; to keep them, unset drop-names");
    }
  }
}
