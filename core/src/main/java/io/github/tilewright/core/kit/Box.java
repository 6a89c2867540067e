package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;

/** The tiles that a game is played with, and a small number for each kind of them. */
final class Box {
  private final TileSet set;
  private final AbstractGame<?, ?> game;

  /** One tile of each kind, at its code: the letters in order, and then the blank. */
  private final Tile[] kinds;

  private final List<Tile> tiles;

  Box(TileSet set, AbstractGame<?, ?> game) {
    this.set = set;
    this.game = game;
    kinds = new Tile[set.alphabet().size() + 1];
    for (Letter letter : set.alphabet().letters()) {
      kinds[letter.index()] = Tile.of(letter);
    }
    kinds[kinds.length - 1] = Tile.blank();
    int blanksLeftOut = game.usesBlanks() ? 0 : set.count(Tile.blank());
    tiles = set.tiles().subList(0, set.tiles().size() - blanksLeftOut);
  }

  /** Every tile that goes into the bag, in order. */
  List<Tile> tiles() {
    return tiles;
  }

  /** Reads a row of tiles, and refuses a blank in a game that has none. */
  List<Tile> parse(String row) {
    List<Tile> parsed = set.parse(row);
    parsed.forEach(this::codeOf);
    return parsed;
  }

  /** Adds some tiles to a count of each kind, and refuses more of one than the set has. */
  int[] count(List<Tile> more, int[] counts) {
    for (Tile tile : more) {
      counts[codeOf(tile)]++;
    }
    for (int code = 0; code < counts.length; code++) {
      int limit = set.count(kinds[code]);
      if (counts[code] > limit) {
        throw new IllegalArgumentException(
            Strings.lenientFormat(
                "there are %s of %s, but the %s set has %s",
                counts[code], kinds[code], set, limit));
      }
    }
    return counts;
  }

  int kinds() {
    return kinds.length;
  }

  Tile tile(int code) {
    return kinds[code];
  }

  /**
   * The code of a tile that can be drawn or held.
   *
   * @throws IllegalArgumentException if this game has no such tile
   */
  byte codeOf(Tile tile) {
    if (tile.isBlank()) {
      checkArgument(game.usesBlanks(), "%s is played without blanks", game.title());
      checkArgument(tile.equals(Tile.blank()), "%s is in play, and cannot be drawn or held", tile);
      return (byte) (kinds.length - 1);
    }
    Letter letter = tile.letter().get();
    checkArgument(
        set.alphabet().equals(letter.alphabet()),
        "%s is from another alphabet than %s",
        letter,
        set);
    return (byte) letter.index();
  }
}
