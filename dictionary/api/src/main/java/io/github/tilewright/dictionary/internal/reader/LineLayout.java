package io.github.tilewright.dictionary.internal.reader;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Leftovers.Cause;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry a line: alone, among numbers, before its definition, or within markup.
 *
 * @param strip takes any markup off a trimmed line
 * @param entryOf takes the entry from what is left
 */
record LineLayout(
    Form form,
    String description,
    int firstLine,
    UnaryOperator<String> strip,
    UnaryOperator<String> entryOf)
    implements Layout {
  private static final CharMatcher TRAILING = CharMatcher.anyOf(",; \t");
  private static final Splitter TOKENS = Splitter.on(Shapes.SPACE).omitEmptyStrings();
  private static final Pattern BEFORE_DEFINITION = Pattern.compile("\t|:\\s| [-–—=:] | [(\\[]");
  private static final Pattern AFTER_ENTRY = Pattern.compile("^\"?[,:;]?\\h*+([-–—=:]\\h++|#.*)?");
  private static final Cause AFTER_ENTRIES =
      Cause.of("after an entry, where a definition would be", Leftovers.TAKE_ALL);

  static Layout guess(Sample sample, Tally tally) throws WordListException {
    Sample counted = sample.below(LineLayout::hasNumbers);
    if (counted.most(LineLayout::hasNumbers) && 2 * counted.size() >= sample.size()) {
      return counts(sample, tally);
    }
    Sample alone = sample.below(line -> !hasSpace(line));
    Sample capitals = sample.below(LineLayout::startsInCapitals);
    boolean someDefined =
        alone.count(LineLayout::isDefinedCapitals) > 1 && !alone.most(l -> !startsInCapitals(l));
    boolean someTabbed =
        alone.count(line -> marksDefinition(line) && line.text().contains("\t")) > 1;
    if (someDefined || someTabbed || capitals.most(LineLayout::isDefinedCapitals)) {
      return definitions(sample, tally);
    }
    if (!alone.most(LineLayout::hasSpace) && 4 * alone.size() >= sample.size()) {
      return plain(sample, tally);
    }
    if (sample.most(LineLayout::marksDefinition) || isSortedByFirstWord(sample)) {
      return definitions(sample, tally);
    }
    Line example =
        sample.lines().stream().filter(LineLayout::hasSpace).findFirst().orElse(sample.first());
    throw new WordListException(
        example.number(),
        "most lines hold several words, as in "
            + Text.quote(example.text())
            + ". Set the form option: definitions takes the first word of each line, inline takes"
            + " every word, and plain skips such lines");
  }

  static Layout plain(Sample sample, Tally tally) {
    // A top line is a title only if it has both a space and a capital. "ice cream" is an entry,
    // which is then skipped for its space.
    Sample body = sample.below(line -> !hasSpace(line) || !Shapes.hasCapital(line.text()));
    return of(Form.PLAIN, "one entry a line", body, LineLayout::whole, tally);
  }

  static Layout counts(Sample sample, Tally tally) {
    Sample body = sample.below(LineLayout::hasNumbers);
    return of(Form.COUNTS, "entries with numbers", body, LineLayout::withoutNumbers, tally);
  }

  static Layout definitions(Sample sample, Tally tally) {
    Sample capitals = sample.below(l -> isDefinedCapitals(l) || Shapes.isWord(l.text()));
    Sample body = sample;
    UnaryOperator<String> entryOf = LineLayout::firstWord;
    boolean marked =
        2 * sample.count(LineLayout::marksDefinition) > sample.count(LineLayout::hasSpace);
    if (marked) {
      body = sample.below(line -> marksDefinition(line) || Shapes.isWord(line.text()));
      entryOf = LineLayout::beforeDefinition;
    } else if (capitals.most(LineLayout::startsInCapitals)) {
      body = capitals;
    } else if (sample.most(line -> line.text().endsWith("]"))) {
      body = sample.below(line -> line.text().endsWith("]"));
    }
    if (!marked) {
      tally.warn(
          "only the first word of each line was read; if entries can have two words, put a tab"
              + " before each definition");
    }
    return of(Form.DEFINITIONS, "entries with definitions", body, entryOf, tally);
  }

  /**
   * Whether the file has a Scrabble3D header or markup on most lines, and removing the markup
   * leaves at least one usable word.
   */
  static boolean isMarked(Sample sample, Tally tally) throws WordListException {
    if (Markup.headerLength(sample) == 0 && !Markup.onMostLines(sample).isPresent()) {
      return false;
    }
    LineLayout layout = marked(sample, tally.blank());
    return sample.lines().stream()
        .filter(line -> line.number() >= layout.firstLine())
        .anyMatch(line -> tally.keeps(beforeDefinition(layout.strip.apply(line.text()))));
  }

  static LineLayout marked(Sample sample, Tally tally) throws WordListException {
    int header = Markup.headerLength(sample);
    Markup markup =
        header > 0
            ? Markup.declaredIn(sample.lines().subList(0, header), tally)
            : Markup.of(sample);
    int firstLine;
    if (header > 0) {
      firstLine = sample.lines().get(header - 1).number() + 1;
    } else {
      Sample body = sample.below(line -> markup.marks(line) || Shapes.isWord(line.text()));
      Function<Line, String> entryOf = line -> beforeDefinition(markup.strip().apply(line.text()));
      firstLine = Headings.drop(body, entryOf, /* annotated= */ false, tally).firstNumber();
    }
    return new LineLayout(
        Form.MARKED, markup.description(), firstLine, markup.strip(), LineLayout::beforeDefinition);
  }

  private static Layout of(
      Form form, String description, Sample sample, UnaryOperator<String> entryOf, Tally tally) {
    Sample body =
        Headings.drop(sample, line -> entryOf.apply(line.text()), form != Form.PLAIN, tally);
    return new LineLayout(form, description, body.firstNumber(), UnaryOperator.identity(), entryOf);
  }

  @Override
  public String entryIn(String line) {
    String entry = entryOf.apply(strip.apply(line));
    return form == Form.PLAIN || !entry.equals(line) ? entry : "";
  }

  @Override
  public void read(Cursor cursor, Tally tally) throws IOException {
    int number = cursor.line();
    for (String raw = cursor.readLine(); raw != null; raw = cursor.readLine(), number++) {
      String line = Text.trim(raw);
      if (!Shapes.isNothing(line)) {
        take(number, strip.apply(line), tally);
      }
    }
  }

  private void take(int number, String line, Tally tally) throws WordListException {
    String entry = entryOf.apply(line);
    tally.add(number, entry);
    if ((form == Form.DEFINITIONS || form == Form.MARKED) && line.length() > entry.length() + 1) {
      String definition = definitionAfter(entry, line);
      tally.define(entry, definition);
      // A user who chose the form expects the rest of each line to be left out.
      if (!tally.options().form().isPresent()) {
        tally.leftovers().beside(AFTER_ENTRIES, number, definition);
      }
    }
  }

  private static String definitionAfter(String entry, String line) {
    int start = line.indexOf(entry);
    String rest = start < 0 ? "" : line.substring(start + entry.length());
    return Csv.unquote(Text.trim(AFTER_ENTRY.matcher(rest).replaceFirst("")));
  }

  /**
   * The line without its comment, and without the quotes and separators that a spreadsheet adds.
   */
  private static String whole(String line) {
    int comment = line.indexOf('#');
    boolean commented = comment > 0 && Text.isSpace(line.charAt(comment - 1));
    return Csv.unquote(TRAILING.trimTrailingFrom(commented ? line.substring(0, comment) : line));
  }

  private static String withoutNumbers(String line) {
    List<String> tokens = TOKENS.splitToList(line);
    int from = 0;
    int to = tokens.size();
    while (to > 1 && Shapes.isNumber(tokens.get(to - 1))) {
      to--;
    }
    while (from < to - 1 && Shapes.isNumber(tokens.get(from))) {
      from++;
    }
    String entry = String.join(" ", tokens.subList(from, to));
    return whole(entry.endsWith(":") ? entry.substring(0, entry.length() - 1) : entry);
  }

  private static String firstWord(String line) {
    return CharMatcher.anyOf(",:").trimTrailingFrom(Shapes.firstToken(line));
  }

  static String beforeDefinition(String line) {
    Matcher mark = BEFORE_DEFINITION.matcher(line);
    return mark.find() ? Csv.unquote(Text.trim(line.substring(0, mark.start()))) : whole(line);
  }

  private static boolean hasSpace(Line line) {
    return Shapes.SPACE.matchesAnyOf(whole(line.text()));
  }

  private static boolean hasNumbers(Line line) {
    return TOKENS.splitToList(line.text()).stream().anyMatch(Shapes::isNumber)
        && Shapes.isWord(withoutNumbers(line.text()));
  }

  private static boolean marksDefinition(Line line) {
    return hasSpace(line) && Shapes.isWord(beforeDefinition(line.text()));
  }

  private static boolean startsInCapitals(Line line) {
    return Shapes.isUpperCase(firstWord(line.text()));
  }

  /** A tournament list's line: a word in capitals, and then some small letters. */
  private static boolean isDefinedCapitals(Line line) {
    return startsInCapitals(line) && hasSpace(line) && Shapes.hasSmallLetter(whole(line.text()));
  }

  /**
   * Whether this is a glossary: long lines, sorted by their first words, and not just rows of
   * words.
   */
  private static boolean isSortedByFirstWord(Sample sample) {
    Sample body = sample.from(sample.size() > 4 ? 1 : 0);
    return body.most(line -> TOKENS.splitToList(line.text()).size() > 3)
        && Shapes.areSorted(body.map(line -> firstWord(line.text())))
        && !body.most(line -> Shapes.areSorted(TOKENS.splitToList(line.text())))
        && !body.most(line -> TOKENS.splitToList(line.text()).stream().allMatch(Shapes::isWord));
  }
}
