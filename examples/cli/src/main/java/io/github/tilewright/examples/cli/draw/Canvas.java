package io.github.tilewright.examples.cli.draw;

import com.google.common.collect.Lists;
import com.google.common.xml.XmlEscapers;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** An SVG page that is filled from the top down. Rows and columns are measured in tiles. */
public final class Canvas {
  static final int TILE = 40;
  private static final int MARGIN = 24;
  private static final int TILES_IN_A_ROW = 20;
  private static final int LARGEST_SIDE = 4000;

  private final TileSet set;
  private final StringBuilder body = new StringBuilder();
  private int top;
  private int width = 6 * TILE;

  Canvas(TileSet set) {
    this.set = set;
  }

  public void advance(double rows) {
    top += pixels(rows);
  }

  public void heading(String text) {
    top += top == 0 ? 0 : TILE / 3;
    add(
        "<text y='%d' font-size='24' font-weight='bold' fill='#33261a'>%s</text>",
        top + 22, escape(text));
    reach(16 * text.length());
    advance(1);
  }

  /** Writes small text in the current row, and returns the first free column after it. */
  public double caption(String text, double column) {
    add(
        "<text x='%d' y='%d' font-size='15' fill='#6b6457'>%s</text>",
        pixels(column) + 6, top + 25, escape(text));
    double end = column + 0.7 + text.length() / 4.0;
    reach(pixels(end));
    return end;
  }

  /** Draws a stretch of a graph's line in the first column of the current row. */
  void swatch(String colour) {
    add("<path d='M10 %dh28' stroke='%s' stroke-width='4'/>", top + 20, colour);
  }

  /** Lays squared paper under a grid, with a dashed line wherever a stretch is left out. */
  public void board(Axis rows, Axis columns) {
    int wide = columns.lines().size() * TILE;
    int high = rows.lines().size() * TILE;
    add("<g transform='translate(0 %d)'>", top);
    add("<rect width='%d' height='%d' rx='8' fill='url(#squares)'/>", wide, high);
    String cut = "<path d='M%d %d%s%d' stroke='#6b6457' stroke-dasharray='6 6'/>";
    rows.lines().stream()
        .filter(rows::followsGap)
        .forEach(row -> add(cut, 0, rows.placeOf(row) * TILE, "h", wide));
    columns.lines().stream()
        .filter(columns::followsGap)
        .forEach(column -> add(cut, columns.placeOf(column) * TILE, 0, "v", high));
    add("</g>");
    reach(wide);
  }

  /** Draws a tile with its value in its corner. A blank has a ring, and no value. */
  public void tile(Tile tile, int row, double column, Face face) {
    String letter = tile.letter().map(Letter::text).orElse("");
    add(
        "<g class='tile' transform='translate(%d %d)' fill='%s' text-anchor='middle'>",
        pixels(column), top + row * TILE, face.letter);
    add("<rect x='1' y='1' width='38' height='38' rx='5' fill='%s'/>", face.edge);
    add("<rect x='1' y='1' width='38' height='35.5' rx='5' fill='%s'/>", face.top);
    int size = (tile.isBlank() ? 20 : 24) * 2 / (Math.max(1, Prose.width(letter)) + 1);
    add(
        "<text x='%d' y='%d' font-size='%d' font-weight='bold'>%s</text>",
        tile.isBlank() ? 20 : 17, 18 + size / 3, size, escape(letter));
    if (tile.isBlank()) {
      add("<circle cx='20' cy='18' r='14.5' fill='none' stroke='#b3402e' stroke-width='1.5'/>");
    } else {
      add("<text x='37' y='34' font-size='9' text-anchor='end'>%d</text>", set.value(tile));
    }
    add("</g>");
    reach(pixels(column + 1));
  }

  /** Draws tiles in as many rows as they need, each with a caption. */
  public void row(List<Tile> tiles, String caption, Face face) {
    for (List<Tile> row : Lists.partition(tiles, TILES_IN_A_ROW)) {
      for (int i = 0; i < row.size(); i++) {
        tile(row.get(i), 0, i, face);
      }
      caption(caption, row.size());
      advance(1.15);
    }
  }

  /** Draws words side by side, each with a caption. */
  public <T> void words(List<T> words, Function<T, Word> spelling, Function<T, String> caption) {
    double column = 0;
    for (T each : words) {
      Word word = spelling.apply(each);
      if (column > 0 && column + word.length() > TILES_IN_A_ROW) {
        advance(1.15);
        column = 0;
      }
      for (int i = 0; i < word.length(); i++) {
        int place = set.alphabet().isRightToLeft() ? word.length() - 1 - i : i;
        tile(Tile.of(word.letterAt(i)), 0, column + place, Face.PLAIN);
      }
      column = caption(caption.apply(each), column + word.length());
    }
    advance(column > 0 ? 1.15 : 0);
  }

  String toSvg(String title) {
    int wide = width + 2 * MARGIN;
    int high = top + 2 * MARGIN - TILE / 4;
    double scale = Math.min(1, (double) LARGEST_SIDE / Math.max(wide, high));
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %d %d" \
        role="img" font-family="Cambria, 'DejaVu Serif', 'Times New Roman', serif">
        <title>%s</title>
        <defs><pattern id="squares" width="40" height="40" patternUnits="userSpaceOnUse">\
        <rect x="1" y="1" width="38" height="38" rx="5" fill="#f4eee0"/></pattern></defs>
        <rect width="100%%" height="100%%" rx="14" fill="#fdfaf2"/>
        <g transform="translate(%d %d)">
        %s</g>
        </svg>
        """,
        wide * scale,
        high * scale,
        wide,
        high,
        escape(title),
        MARGIN,
        MARGIN,
        body);
  }

  void add(String element, Object... values) {
    body.append(String.format(Locale.ROOT, element.replace('\'', '"'), values)).append('\n');
  }

  void reach(int right) {
    width = Math.max(width, right);
  }

  private static int pixels(double tiles) {
    return (int) Math.round(tiles * TILE);
  }

  static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }
}
