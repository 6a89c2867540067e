package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.RandomPlay.pick;

import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tiles and words for random play: few letters and many words, so that chance finds steals and
 * crossings, and a short list, so that a naive scan is quick.
 *
 * @param pool the tiles that bags are drawn from
 */
record Language(TileSet tiles, WordList list, List<String> words, List<Tile> pool) {
  static final Language ENGLISH = english();

  /** A custom set, in which C and H may not stand in for CH. */
  static final Language INVENTED = invented();

  static Language of(Playthrough<?> game) {
    return of(game.start().rules());
  }

  static Language of(Rules rules) {
    return rules.tiles().equals(ENGLISH.tiles) ? ENGLISH : INVENTED;
  }

  static Language any(Random random) {
    return pick(random, List.of(ENGLISH, INVENTED));
  }

  private static Language of(TileSet tiles, List<String> words, List<Tile> pool) {
    return new Language(tiles, WordList.of(tiles.alphabet(), words), List.copyOf(words), pool);
  }

  private static Language english() {
    WordList all = WordList.load("english-1");
    List<String> words =
        "AEORST"
            .chars()
            .boxed()
            .flatMap(first -> all.startingWith(Character.toString(first)))
            .filter(word -> word.length() <= 8)
            .map(Word::toString)
            .filter(word -> word.chars().allMatch(c -> "AEORST".indexOf(c) >= 0))
            .toList();
    TileSet tiles = TileSet.english();
    return of(tiles, words, tiles.parse("AAAAAA EEEEEEEE OOOO RRRRRR SSSS TTTTTT QZ ??"));
  }

  private static Language invented() {
    TileSet tiles = TileSet.of("invented", "?:3:0 A:9:1 C:4:3 [CH]:4:5 H:4:4 O:7:2 S:6:1");
    Random random = new Random(1);
    Set<String> words = new TreeSet<>();
    while (words.size() < 250) {
      StringBuilder word = new StringBuilder();
      for (int length = 2 + random.nextInt(7); length > 0; length--) {
        word.append(pick(random, List.of("A", "A", "O", "O", "S", "C", "H", "CH")));
      }
      words.add(word.toString());
    }
    return of(tiles, List.copyOf(words), tiles.tiles());
  }

  /** Some of the pool, in a random order. */
  List<Tile> bag(Random random, int least, boolean blanks) {
    List<Tile> bag = new ArrayList<>(pool);
    bag.removeIf(tile -> tile.isBlank() && !blanks);
    Collections.shuffle(bag, random);
    return List.copyOf(bag.subList(0, least + random.nextInt(bag.size() - least + 1)));
  }

  @Override
  public String toString() {
    return tiles.name();
  }
}
