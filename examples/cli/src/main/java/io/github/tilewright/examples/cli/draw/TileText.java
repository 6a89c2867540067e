package io.github.tilewright.examples.cli.draw;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.examples.cli.terminal.Style;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;

/** Tiles in a row, each with its value in its corner. */
public record TileText(TileSet set, Style style) {
  private static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

  public String row(List<Tile> tiles) {
    return tiles.stream().map(this::tile).collect(joining(" "));
  }

  public String tile(Tile tile) {
    StringBuilder text = new StringBuilder(tile.toString());
    String.valueOf(set.value(tile)).chars().forEach(c -> text.append(SUBSCRIPTS.charAt(c - '0')));
    return style.coloured() ? style.tile(" " + text) : text.toString();
  }
}
