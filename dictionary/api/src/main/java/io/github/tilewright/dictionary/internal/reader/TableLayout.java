package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import io.github.tilewright.dictionary.internal.Csv;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.reader.Leftovers.Cause;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Rows of cells, with the entries in one column.
 *
 * @param column from 0
 * @param header empty if there is none
 */
record TableLayout(int firstLine, char separator, int column, List<String> header)
    implements Layout {
  private static final int MAX_LINES_IN_A_ROW = 100;
  private static final Pattern TOTAL = Pattern.compile("(?i)totals?|sum");
  private static final Cause ODD_ROW =
      Cause.of("in a row whose columns differ from the first rows'", Leftovers.TAKE_ALL);
  private static final Cause ROW_OF_PHRASE =
      Cause.mostlyNotWords("in a row with a phrase where its word should be", Leftovers.TAKE_ALL);

  @Override
  public Form form() {
    return Form.TABLE;
  }

  @Override
  public String description() {
    return "column "
        + (header.isEmpty() ? String.valueOf(column + 1) : Text.quote(header.get(column)))
        + " of a table with "
        + Layout.between(separator);
  }

  @Override
  public String entryIn(String line) {
    Csv row = Csv.split(line, separator);
    return header.isEmpty() && row.width() > 1 ? row.cell(column) : "";
  }

  @Override
  public String options() {
    return "--column " + (column + 1) + " " + Layout.splitting(separator, firstLine);
  }

  @Override
  public void read(Cursor cursor, Tally tally) throws IOException {
    int number = cursor.line();
    long sum = 0;
    int defining = Iterables.indexOf(header, Shapes::isDefinitionHeading);
    for (String line = cursor.readLine(); line != null; line = cursor.readLine()) {
      if (!Shapes.isNothing(Text.trim(line))) {
        Csv row = finishRow(line, number, cursor);
        // An extra cell means a stray separator, which may have moved the columns along.
        boolean shifted = column > 0 && !header.isEmpty() && row.width() > header.size();
        long figure = firstFigure(row);
        boolean totals = sum > 0 && figure == sum && TOTAL.matcher(row.cell(column)).matches();
        sum += figure;
        if (row.cells().equals(header) || totals) {
          tally.skip(Reason.TITLE, number, line);
        } else if (shifted || row.cell(column).isEmpty()) {
          tally.skip(Reason.BAD_ROW, number, line);
          tally.leftovers().skipped(ODD_ROW, number, line);
        } else {
          tally.add(number, row.cell(column));
          tally.define(row.cell(column), definitionIn(row, defining));
          leaveOut(row, line, number, tally);
        }
      }
      number = cursor.line();
    }
  }

  /**
   * Notes the words in a row's other cells. If the user chose the column, it does so only for a row
   * whose cells seem to have shifted.
   */
  private void leaveOut(Csv row, String line, int number, Tally tally) {
    String entry = row.cell(column);
    if (Shapes.isNumber(entry)) {
      tally.leftovers().skipped(ODD_ROW, number, line);
    } else if (column > 0 && Shapes.SPACE.matchesAnyOf(entry)) {
      tally.leftovers().skipped(ROW_OF_PHRASE, number, line);
    } else if (!tally.options().column().isPresent()) {
      for (int other = 0; other < row.width(); other++) {
        if (other != column && !Shapes.isNumber(row.cell(other))) {
          Cause cause = Cause.of("in column " + (other + 1), Leftovers.CHOOSE_COLUMN);
          tally.leftovers().beside(cause, number, row.cell(other));
        }
      }
    }
  }

  /** The cell that the header calls a definition; without a header, the longest that has text. */
  private String definitionIn(Csv row, int defining) {
    if (!header.isEmpty()) {
      return defining < 0 ? "" : row.cell(defining);
    }
    String longest = "";
    for (int other = 0; other < row.width(); other++) {
      String cell = row.cell(other);
      if (other != column && cell.length() > longest.length() && !Shapes.isNumber(cell)) {
        longest = cell;
      }
    }
    return longest;
  }

  /**
   * The first whole number in a row, or 0. A row named TOTAL is skipped only if its number is the
   * sum of those above.
   */
  private static long firstFigure(Csv row) {
    for (String cell : row.cells()) {
      Long figure = Longs.tryParse(cell);
      if (figure != null) {
        return figure;
      }
    }
    return 0;
  }

  /** Takes in the further lines of a row whose quoted cells hold line breaks. */
  private Csv finishRow(String line, int number, Cursor cursor) throws IOException {
    String text = line.startsWith("\uFEFF") ? line.substring(1) : line;
    Csv row = Csv.split(text, separator);
    for (int lines = 1; row.open(); lines++) {
      String more = cursor.readLine();
      text = text + "\n" + more;
      if (more == null || lines == MAX_LINES_IN_A_ROW || text.length() > Limits.CHARACTERS) {
        throw unclosed(number);
      }
      row = Csv.split(text, separator);
    }
    // If a cell still has its opening quote, the quote that closed it belongs to a later row.
    if (text.length() > line.length()
        && row.cells().stream().anyMatch(cell -> cell.startsWith("\"") && cell.contains("\n"))) {
      throw unclosed(number);
    }
    return row;
  }

  private static WordListException unclosed(int line) {
    return new WordListException(
        line,
        "a quote opens in this row and is not closed. If quotes mean nothing in this file, set the"
            + " form option to definitions");
  }
}
