package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import java.util.List;

/**
 * The tiles of a hand that are not on the board. In the searches a tile is its letter's index, plus
 * {@link #BLANK} if it is a blank that stands for that letter.
 */
final class Rack {
  static final int BLANK = 64;

  /** A tile's kind is its letter, or {@link #BLANK}. */
  static final int KINDS = BLANK + 1;

  private final int[] counts = new int[KINDS];
  private final long vowelLetters;
  private long letters;
  private int size;
  private int vowels;

  Rack(List<Tile> hand, long vowelLetters) {
    this.vowelLetters = vowelLetters;
    hand.forEach(tile -> add(encode(tile)));
  }

  static int encode(Tile tile) {
    return tile.letter().map(Letter::index).orElse(0) + (tile.isBlank() ? BLANK : 0);
  }

  static Tile decode(int tile, Alphabet alphabet) {
    Letter letter = alphabet.letters().get(letterOf(tile));
    return tile >= BLANK ? Tile.blankAs(letter) : Tile.of(letter);
  }

  static int letterOf(int tile) {
    return tile & (BLANK - 1);
  }

  static int kindOf(int tile) {
    return Math.min(tile, BLANK);
  }

  void add(int tile) {
    change(tile, 1);
  }

  void remove(int tile) {
    change(tile, -1);
  }

  private void change(int tile, int by) {
    size += by;
    counts[kindOf(tile)] += by;
    if (tile < BLANK) {
      long bit = 1L << tile;
      letters = counts[tile] > 0 ? letters | bit : letters & ~bit;
      vowels += (vowelLetters & bit) == 0 ? 0 : by;
    }
  }

  int count(int kind) {
    return counts[kind];
  }

  int size() {
    return size;
  }

  int vowels() {
    return vowels;
  }

  /** A bit for each letter that is here as a tile of its own. */
  long letters() {
    return letters;
  }

  /** A bit for each letter that can be laid, with a blank if need be. */
  long playable() {
    return counts[BLANK] > 0 ? -1L : letters;
  }

  /** The tile to lay for a playable letter: a blank only if nothing else will do. */
  int tileFor(int letter) {
    return counts[letter] > 0 ? letter : letter + BLANK;
  }

  /** The sum, over the tiles here, of a number for each kind. */
  double total(double[] byKind) {
    double sum = counts[BLANK] * byKind[BLANK];
    for (long rest = letters; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      sum += counts[letter] * byKind[letter];
    }
    return sum;
  }
}
