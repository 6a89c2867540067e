package io.github.tilewright.dictionary.internal.reader;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Sample.Line;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Many entries a line. A line may be as long as the file.
 *
 * @param form with {@link Form#ALL}, entries are also split at spaces and punctuation, not only at
 *     the separator
 */
record InlineLayout(Form form, int firstLine, char separator) implements Layout {
  static Optional<Layout> guess(Sample sample, char separator) {
    Predicate<Line> listsWords = line -> listsWords(line, separator);
    Sample body = sample.below(listsWords);
    if (!listsWords.test(body.first())) {
      return Optional.empty();
    }
    List<List<String>> rows = body.map(line -> cells(line, separator));
    List<String> cells = ImmutableList.copyOf(Iterables.concat(rows));
    boolean inline;
    if (rows.size() == 1) {
      boolean underWords = sample.size() > 1 && Shapes.isWord(sample.first().text());
      inline = cells.size() > 2 || (separator != '\t' && !underWords);
    } else {
      // Unlike a table's rows, wrapped lines differ in length or are sorted from one to the next.
      boolean ragged = rows.stream().map(List::size).distinct().count() > 1;
      inline =
          2 * body.count(listsWords) >= body.size()
              && 10 * cells.stream().filter(Shapes::isWord).distinct().count() >= 9L * cells.size()
              && (Shapes.areSorted(cells) || (ragged && rows.get(0).size() > 2));
    }
    return inline
        ? Optional.of(new InlineLayout(Form.INLINE, body.firstNumber(), separator))
        : Optional.empty();
  }

  static Layout insist(Sample sample, ReadOptions options) {
    char separator = options.separator().orElseGet(() -> TableGuess.commonestSeparator(sample));
    return new InlineLayout(options.form().get(), sample.firstNumber(), separator);
  }

  private static boolean listsWords(Line line, char separator) {
    List<String> cells = cells(line, separator);
    return cells.size() > 1 && 2 * cells.stream().filter(Shapes::isWord).count() > cells.size();
  }

  private static List<String> cells(Line line, char separator) {
    return Csv.split(line.text(), separator).cells().stream()
        .filter(cell -> !cell.isEmpty())
        .collect(toList());
  }

  @Override
  public String options() {
    return "--form inline " + Layout.splitting(separator, firstLine);
  }

  @Override
  public String description() {
    return form == Form.ALL ? "every word" : "entries between " + Layout.between(separator);
  }

  @Override
  public void read(Cursor cursor, Tally tally) throws IOException {
    while (true) {
      int line = cursor.line();
      boolean first = cursor.atLineStart();
      String piece = cursor.readUntil(separator);
      if (piece == null) {
        return;
      }
      String entry = Text.trim(piece);
      int comment = first && entry.startsWith("#") ? 0 : piece.indexOf(" # ");
      if (comment >= 0) {
        entry = Text.trim(piece.substring(0, comment));
        if (!cursor.atLineStart()) {
          cursor.readLine();
        }
      }
      if (entry.isEmpty() || entry.startsWith("```")) {
        continue;
      }
      if (form != Form.ALL) {
        tally.add(line, Csv.unquote(entry));
        continue;
      }
      for (String word : Shapes.wordsIn(entry)) {
        tally.addFromText(line, Csv.unquote(word));
      }
    }
  }
}
