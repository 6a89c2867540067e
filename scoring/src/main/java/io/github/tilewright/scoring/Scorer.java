package io.github.tilewright.scoring;

import java.util.Collections;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/**
 * Prices words, and the tiles that a player has left over. Build one from parts:
 *
 * <pre>{@code
 * Scorer house = Scorer.inkwell().plus(Scorer.perWord("long", w -> w.length() >= 7 ? 10 : 0));
 * }</pre>
 *
 * <p>Each word is priced by itself, so a score always adds up and a screen can show any word's
 * worth. A scorer must always give the same answer, and be safe to call from any thread.
 */
@FunctionalInterface
public interface Scorer {
  /** What a word earns, item by item. */
  List<Score.Item> itemise(PlayedWord word);

  /** What a player's unused tiles earn, which is usually a cost. By default, nothing. */
  default List<Score.Item> itemiseLeftovers(List<Tile> leftovers, TileSet set) {
    return Collections.emptyList();
  }

  /**
   * Whether the leftovers always earn the sum of what each would earn alone, as they do under the
   * parts made here. If so, the best of many pieces in Take Two is found much sooner.
   */
  default boolean pricesLeftoversSingly() {
    return false;
  }

  /** The total of {@link #itemise}. */
  default int points(PlayedWord word) {
    return Score.sum(itemise(word));
  }

  /** A scorer that pays this one's items, and then the other's. */
  default Scorer plus(Scorer other) {
    return new Parts.Sum(this, other);
  }

  /** One item for each word. It is left out of the score where it comes to 0. */
  static Scorer perWord(String label, ToIntFunction<PlayedWord> points) {
    return new Parts.PerWord(label, points);
  }

  /** One item for all the unused tiles, adding up what each earns. A cost is negative. */
  static Scorer perLeftover(String label, ToIntBiFunction<Tile, TileSet> points) {
    return new Parts.PerLeftover(label, points);
  }

  /** The values of a word's tiles. */
  static Scorer letterValues() {
    return perWord("letters", PlayedWord::value);
  }

  /** 1, 3, 6, 10 and so on, for words of 4, 5, 6, 7 letters and more. */
  static Scorer lengthBonus() {
    return perWord("length", w -> w.length() < 4 ? 0 : (w.length() - 2) * (w.length() - 3) / 2);
  }

  /** Inkwell's own: letter values, the length bonus, 2 a flourish, and −1 a letter on the rack. */
  static Scorer inkwell() {
    return letterValues()
        .plus(lengthBonus())
        .plus(perWord("flourish", word -> 2 * word.flourishes()))
        .plus(perLeftover("unused", (tile, set) -> -1));
  }

  /** Take Two's own: letter values, less the value of every unused tile. */
  static Scorer takeTwo() {
    return letterValues().plus(perLeftover("unused", (tile, set) -> -set.value(tile)));
  }
}
