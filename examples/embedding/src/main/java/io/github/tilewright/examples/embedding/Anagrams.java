package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * A third game from the library's parts: classic Anagrams. Tiles are turned into one pool, and
 * there are no turns: whoever first says a word makes it from the pool, or steals one with it.
 */
public final class Anagrams {
  private static final int MIN_WORD = 3;
  private static final Scorer SQUARES = Scorer.perWord("length", w -> w.length() * w.length());

  /** A word on the table, and who has it. */
  public record Claim(String player, Word word) {}

  private final TileSet tiles;
  private final Lexicon lexicon;
  private final Deque<Letter> bag;
  private final List<Claim> claims = new ArrayList<>();
  private Letters pool;

  public Anagrams(TileSet tiles, Lexicon lexicon, List<Letter> bag) {
    this.tiles = tiles;
    this.lexicon = lexicon;
    this.bag = new ArrayDeque<>(bag);
    this.pool = tiles.alphabet().letters("");
  }

  /** Turns the next tile into the pool; false if none is left. */
  public synchronized boolean flip() {
    if (bag.isEmpty()) {
      return false;
    }
    pool = pool.plus(bag.remove());
    return true;
  }

  /** Claims a word, by stealing a rival's if possible. Gives the reasons why not, or none. */
  public synchronized List<Violation> say(String player, String text) {
    Word word = tiles.alphabet().tryWord(text).orElse(null);
    if (word == null) {
      return List.of(Violation.of(Codes.NOT_LETTERS, "a word is made of letters"));
    }
    if (word.length() < MIN_WORD) {
      return List.of(Violation.of(Codes.TOO_SHORT, word + " is too short"));
    }
    if (!lexicon.contains(word.toString())) {
      return List.of(Violation.of(Codes.NOT_A_WORD, word + " is not a word"));
    }
    Claim stolen =
        Stream.concat(claims.stream().filter(c -> !c.player().equals(player)), claimsOf(player))
            .filter(claim -> Steal.check(claim.word(), word, pool).isEmpty())
            .findFirst()
            .orElse(null);
    Letters needed = stolen == null ? word.letters() : Steal.added(stolen.word(), word);
    if (!pool.containsAll(needed)) {
      return List.of(Violation.of(Codes.LETTERS_MISSING, "the table cannot make " + word));
    }
    pool = pool.minus(needed);
    claims.remove(stolen);
    claims.add(new Claim(player, word));
    return List.of();
  }

  public synchronized Letters pool() {
    return pool;
  }

  public synchronized List<Claim> claims() {
    return List.copyOf(claims);
  }

  public synchronized int score(String player) {
    return claimsOf(player).mapToInt(c -> SQUARES.points(PlayedWord.of(tiles, c.word()))).sum();
  }

  private Stream<Claim> claimsOf(String player) {
    return claims.stream().filter(claim -> claim.player().equals(player));
  }

  /** After each flip one of two players, by chance the quicker, says the first word they find. */
  public static void main(String[] args) {
    TileSet tiles = TileSet.english();
    WordList words = WordList.load("english-common-1");
    List<Letter> bag = new ArrayList<>();
    tiles.tiles().forEach(tile -> tile.letter().ifPresent(bag::add));
    Collections.shuffle(bag);
    Anagrams game = new Anagrams(tiles, words, bag);
    while (game.flip()) {
      String player = Math.random() < 0.5 ? "Ada" : "Bob";
      var finder = words.using(game.pool());
      Stream.concat(
              game.claims().stream().flatMap(claim -> finder.extensionsOf(claim.word()).stream()),
              finder.words().stream().filter(word -> word.length() >= MIN_WORD))
          .findFirst()
          .filter(word -> game.say(player, word.toString()).isEmpty())
          .ifPresent(word -> System.out.println(player + " says " + word));
    }
    System.out.println("Ada " + game.score("Ada") + ", Bob " + game.score("Bob"));
  }
}
