package io.github.tilewright.dictionary.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * One row of separated values, as spreadsheets write them and as people type them.
 *
 * @param cells trimmed, and without their quotes
 * @param open whether the last cell's quote is still open, so that the row goes on
 */
public record Csv(List<String> cells, boolean open) {
  /** The separators that are guessed, the least likely to stand inside a cell first. */
  public static final String SEPARATORS = "\t;|,";

  /** Splits a row. A space as the separator stands for any run of spaces. */
  public static Csv split(String row, char separator) {
    List<String> cells = new ArrayList<>();
    for (int at = 0; at <= row.length(); at++) {
      while (at < row.length() && row.charAt(at) == ' ') {
        at++;
      }
      int close = row.startsWith("\"", at) ? closingQuote(row, at) : at;
      if (close < 0) {
        cells.add(Text.trim(row.substring(at)));
        return new Csv(cells, true);
      }
      int end = row.indexOf(separator, close);
      end = end < 0 ? row.length() : end;
      String cell = Text.trim(row.substring(at, end));
      // If more text follows the closing quote, the quotes are kept as part of the cell.
      cells.add(cell.length() > close - at + 1 && close > at ? cell : unquote(cell));
      at = end;
    }
    return new Csv(cells, false);
  }

  /** The text between a cell's quotes, if it has them. */
  public static String unquote(String cell) {
    return cell.length() > 1 && cell.charAt(0) == '"' && cell.endsWith("\"")
        ? Text.trim(cell.substring(1, cell.length() - 1).replace("\"\"", "\""))
        : cell;
  }

  /** The cell in a column, from 0; empty if the row is shorter. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The number of cells, up to the last that holds something. */
  public int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  private static int closingQuote(String row, int opening) {
    int quote = row.indexOf('"', opening + 1);
    while (quote >= 0 && row.startsWith("\"", quote + 1)) {
      quote = row.indexOf('"', quote + 2);
    }
    return quote;
  }
}
