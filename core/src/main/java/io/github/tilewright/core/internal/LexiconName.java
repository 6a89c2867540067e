package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.ReadReport;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a text calls a lexicon, and what tells one lexicon from another.
 *
 * @param fingerprint empty if the lexicon has none
 * @param formerOptions what reads its file as version 1.0.0 did; empty if that is how it was read
 */
public record LexiconName(String name, String fingerprint, String formerOptions) {
  /** The lexicon of the standard rules. Corrections to the list will come under another name. */
  public static final String STANDARD = "english-1";

  public static LexiconName of(Lexicon lexicon) {
    Optional<ReadReport> report =
        lexicon instanceof WordList list ? list.report() : Optional.empty();
    return new LexiconName(
        oneWord(lexicon.name()),
        lexicon.fingerprint().map(LexiconName::oneWord).orElse(""),
        report.flatMap(ReadReport::formerOptions).orElse(""));
  }

  /** An earlier version's reading of a word list, if a text names that and not the list itself. */
  public static Optional<WordList> formerReading(Lexicon lexicon, Document document) {
    Optional<Cursor> line = document.optional("lexicon");
    if (!(lexicon instanceof WordList list) || !line.isPresent() || !line.get().hasNext()) {
      return Optional.empty();
    }
    line.get().next("the name of a lexicon");
    Predicate<WordList> isNamed =
        words -> Ascii.equalsIgnoreCase(words.fingerprint().orElse(""), line.get().peek());
    return !line.get().hasNext() || isNamed.test(list)
        ? Optional.empty()
        : list.formerReading().filter(isNamed);
  }

  /** Reads what follows the keyword {@code lexicon}. */
  public static LexiconName read(Cursor line) {
    String name = line.next("the name of a lexicon");
    return new LexiconName(name, line.finish(line.hasNext() ? line.next("a fingerprint") : ""), "");
  }

  /** A lexicon may be named after any file, but its name must not break its line. */
  private static String oneWord(String name) {
    String word = Text.printable(CharMatcher.forPredicate(Text::isSpace).replaceFrom(name, '-'));
    return word.isEmpty() ? "custom" : word;
  }

  /** Compares by fingerprint where both sides have one, and otherwise by name. */
  public boolean matches(LexiconName other) {
    return (fingerprint.isEmpty() || other.fingerprint.isEmpty())
        ? name.equalsIgnoreCase(other.name)
        : Ascii.equalsIgnoreCase(fingerprint, other.fingerprint);
  }

  /** Refuses a {@code lexicon} line that names another lexicon than this. */
  public void check(Cursor line) {
    LexiconName written = read(line);
    if (!matches(written)) {
      String english = "this game was played with the lexicon {played}, not {given}";
      Phrase phrase =
          formerOptions.isEmpty()
              ? Phrase.of("other-lexicon", english)
              : Phrase.of(
                      "other-lexicon.former",
                      english + "; if version 1.0 saved it, read the list with {options}")
                  .with("options", formerOptions);
      String print = written.fingerprint.isEmpty() ? "" : " " + Text.quote(written.fingerprint);
      throw line.fault(
          phrase.with("played", Text.quote(written.name) + print).with("given", toString()));
    }
  }

  @Override
  public String toString() {
    return fingerprint.isEmpty() ? name : name + " " + fingerprint;
  }
}
