package io.github.tilewright.scoring;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A word as a {@link Scorer} sees it: the tiles that spell it, and its flourishes. */
public final class PlayedWord {
  private final TileSet set;
  private final Word word;

  /** One bit for each position that a blank fills. */
  private final long blanks;

  private final int flourishes;

  private PlayedWord(TileSet set, Word word, long blanks, int flourishes) {
    checkArgument(set.alphabet().equals(word.alphabet()), "%s is not in %s tiles", word, set);
    checkArgument(flourishes >= 0, "a word cannot have %s flourishes", flourishes);
    this.set = set;
    this.word = word;
    this.blanks = blanks;
    this.flourishes = flourishes;
  }

  /** A word spelled with lettered tiles of a set, with no flourish. */
  public static PlayedWord of(TileSet set, Word word) {
    return new PlayedWord(set, word, 0, 0);
  }

  /** The same word with a blank at one position, from 0. */
  public PlayedWord withBlankAt(int position) {
    checkArgument(position >= 0 && position < length(), "%s has no position %s", word, position);
    return new PlayedWord(set, word, blanks | 1L << position, flourishes);
  }

  /** The same word with this many flourishes. */
  public PlayedWord withFlourishes(int count) {
    return new PlayedWord(set, word, blanks, count);
  }

  /** What the tiles spell. */
  public Word word() {
    return word;
  }

  /** How many tiles there are. */
  public int length() {
    return word.length();
  }

  /** The tiles, in reading order. */
  public List<Tile> tiles() {
    ImmutableList.Builder<Tile> tiles = ImmutableList.builder();
    for (int i = 0; i < length(); i++) {
      Letter letter = word.letterAt(i);
      tiles.add(isBlankAt(i) ? Tile.blankAs(letter) : Tile.of(letter));
    }
    return tiles.build();
  }

  /** The set that the tiles come from. */
  public TileSet tileSet() {
    return set;
  }

  /** The sum of the tiles' values. */
  public int value() {
    int sum = 0;
    for (int i = 0; i < length(); i++) {
      sum += isBlankAt(i) ? 0 : set.value(word.letterAt(i));
    }
    return sum;
  }

  /** How many flourishes the word has gained, by changing hands. */
  public int flourishes() {
    return flourishes;
  }

  /** The word as plain data: its text, tiles, value and flourishes. */
  @JsonValue
  public Map<String, Object> toData() {
    List<String> faces = ImmutableList.copyOf(Lists.transform(tiles(), Tile::toData));
    return ImmutableMap.of(
        "word", toString(), "tiles", faces, "value", value(), "flourishes", flourishes);
  }

  private boolean isBlankAt(int position) {
    return (blanks >>> position & 1) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayedWord that
        && word.equals(that.word)
        && blanks == that.blanks
        && flourishes == that.flourishes
        && set.equals(that.set);
  }

  @Override
  public int hashCode() {
    return Objects.hash(word, blanks, flourishes);
  }

  /** The word's text. */
  @Override
  public String toString() {
    return word.toString();
  }
}
