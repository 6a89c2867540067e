package io.github.tilewright.core.crossword;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An unbroken line of two tiles or more, from end to end. On a sound grid every run is a word. */
public final class Run {
  private final Direction direction;
  private final ImmutableList<Cell> cells;
  private final ImmutableList<Tile> tiles;

  Run(Direction direction, List<Cell> cells, List<Tile> tiles) {
    this.direction = direction;
    this.cells = ImmutableList.copyOf(cells);
    this.tiles = ImmutableList.copyOf(tiles);
  }

  /** Which way it is read. */
  public Direction direction() {
    return direction;
  }

  /** Where it lies, in reading order. */
  public List<Cell> cells() {
    return cells;
  }

  /** Its tiles, in reading order. */
  public List<Tile> tiles() {
    return tiles;
  }

  /** What it reads as, with each blank as its letter. */
  public String text() {
    StringBuilder text = new StringBuilder();
    tiles.forEach(tile -> text.append(tile.letter().get().text()));
    return text.toString();
  }

  /**
   * The word that its tiles spell, whether or not a lexicon has it. There is none if the run is too
   * long for a word, or has C and H side by side in Spanish, which has a CH tile.
   */
  public Optional<Word> word() {
    return Word.of(Lists.transform(tiles, tile -> tile.letter().get()));
  }

  /**
   * The run as a scorer sees it.
   *
   * @throws IllegalArgumentException if it spells no {@link #word}, or is not in the set's alphabet
   */
  public PlayedWord playedWith(TileSet set) {
    Word word = word().orElseThrow(() -> new IllegalArgumentException(this + " spells no word"));
    PlayedWord played = PlayedWord.of(set, word);
    for (int i = 0; i < tiles.size(); i++) {
      played = tiles.get(i).isBlank() ? played.withBlankAt(i) : played;
    }
    return played;
  }

  /** The {@code direction}, {@code text}, {@code cells} and {@code tiles}, as plain data. */
  @JsonValue
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "direction",
            Ascii.toLowerCase(direction.name()),
            "text",
            text(),
            "cells",
            cells,
            "tiles",
            tiles));
  }

  boolean isValid(Lexicon lexicon, int minWord) {
    return tiles.size() >= minWord
        && word().filter(word -> Spelling.of(word.alphabet(), lexicon).contains(word)).isPresent();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Run that && cells.equals(that.cells) && tiles.equals(that.tiles);
  }

  @Override
  public int hashCode() {
    return Objects.hash(cells, tiles);
  }

  /** Such as {@code CAT 0,0 across}. */
  @Override
  public String toString() {
    return text() + " " + cells.get(0) + " " + Ascii.toLowerCase(direction.name());
  }
}
